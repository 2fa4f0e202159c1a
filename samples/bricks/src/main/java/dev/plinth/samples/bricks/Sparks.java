package dev.plinth.samples.bricks;

/** The pieces of broken bricks. The oldest are used again, so that play allocates nothing. */
final class Sparks {
  static final float LIFE = 0.7f;

  private static final int A_BRICK = 8;

  final Spark[] all = new Spark[5 * A_BRICK];
  private int next;

  static final class Spark {
    float x;
    float y;
    float dx;
    float dy;
    float life;
    int row;
  }

  Sparks() {
    for (int i = 0; i < all.length; i++) {
      all[i] = new Spark();
    }
  }

  void burst(int brick, Dice dice) {
    for (int i = 0; i < A_BRICK; i++) {
      Spark spark = all[next];
      next = (next + 1) % all.length;
      float side = dice.roll() - 0.5f;
      spark.x = Wall.centreX(brick) + side * Wall.BRICK_WIDTH;
      spark.y = Wall.centreY(brick);
      spark.dx = 170 * side;
      spark.dy = 40 - 130 * dice.roll();
      spark.life = LIFE;
      spark.row = Wall.row(brick);
    }
  }

  void fly(float seconds) {
    for (Spark spark : all) {
      if (spark.life > 0) {
        spark.life -= seconds;
        spark.dy += 420 * seconds;
        spark.x += spark.dx * seconds;
        spark.y += spark.dy * seconds;
      }
    }
  }
}
