package dev.plinth.bench.blueprint;

import java.util.Arrays;
import java.util.Locale;

/** The programs as they would be written in Java, with no guard. */
final class JavaPrograms {
  private record Vec(double x, double y, double z) {
    Vec plus(Vec o) {
      return new Vec(x + o.x, y + o.y, z + o.z);
    }

    Vec times(double s) {
      return new Vec(x * s, y * s, z * s);
    }

    double length() {
      return Math.sqrt(x * x + y * y + z * z);
    }
  }

  static final class Mover {
    private final double speed;
    private double x;
    int laps;

    Mover(double speed) {
      this.speed = speed;
    }

    void tick(double seconds) {
      x += speed * seconds;
      if (x > 100) {
        x = 0;
        laps++;
      }
    }
  }

  private JavaPrograms() {}

  static int primes(int n) {
    int count = 0;
    for (int candidate = 2; candidate <= n; candidate++) {
      int divisor = 2;
      while (divisor * divisor <= candidate && candidate % divisor != 0) {
        divisor++;
      }
      count += divisor * divisor > candidate ? 1 : 0;
    }
    return count;
  }

  static int orbit(int n) {
    Vec position = new Vec(1, 0, 0);
    Vec velocity = new Vec(0, 1, 0.25);
    for (int i = 1; i <= n; i++) {
      velocity = velocity.plus(position.times(-0.001 / position.length()));
      position = position.plus(velocity.times(0.001));
    }
    return (int) Math.floor(position.x() * 1000);
  }

  static int histogram(int n) {
    int[] values = new int[n];
    int[] counts = new int[1000];
    for (int i = 0; i < n; i++) {
      values[i] = i * 31 % 1000;
    }
    for (int value : values) {
      counts[value] += value;
    }
    return Arrays.stream(counts).sum();
  }

  static int strings(int n) {
    int total = 0;
    for (int i = 1; i <= n; i++) {
      String name = ("item " + i).toUpperCase(Locale.ROOT);
      total += name.contains("77") ? name.length() : 0;
    }
    return total;
  }

  static int fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
  }

  static int ticks(Mover[] movers, int n) {
    Mover last = movers[movers.length - 1];
    int before = last.laps;
    for (int frame = 0; frame < n; frame++) {
      for (Mover mover : movers) {
        mover.tick(1.0 / 60);
      }
    }
    return last.laps - before;
  }
}
