package dev.plinth.samples.bricks;

/** Everything that moves, and what happens when things meet. */
final class Court {
  static final int WIDTH = 640;
  static final int HEIGHT = 360;
  static final float LEFT = 26;
  static final float RIGHT = WIDTH - LEFT;
  static final float TOP = 32;

  private static final float STEEPEST = 1.05f;
  private static final float FASTEST = 400;
  private static final float LONGEST_STEP = 2;

  final Paddle paddle = new Paddle();
  final Wall wall = new Wall();
  final Ball[] balls = {new Ball(), new Ball(), new Ball()};
  final Capsule capsule = new Capsule();
  final Sparks sparks = new Sparks();
  final Synth synth = new Synth();
  int streak;
  private final Dice dice = new Dice();
  private float speed;
  private float slowSeconds;

  void reset() {
    for (Ball ball : balls) {
      ball.live = false;
    }
    capsule.live = false;
    paddle.wideSeconds = 0;
    slowSeconds = 0;
    streak = 0;
  }

  void holdBall() {
    balls[0].live = true;
    balls[0].x = paddle.x;
    balls[0].y = Paddle.TOP - Ball.RADIUS;
  }

  void serve(int level, long moment) {
    dice.stir(moment);
    speed = Math.min(FASTEST, 195 + 20 * level);
    balls[0].aim((dice.roll() < 0.5f ? -1 : 1) * (0.25f + 0.3f * dice.roll()));
    synth.play(Tune.PADDLE, paddle.x);
  }

  boolean isEmpty() {
    return leader() == balls.length;
  }

  /** Plays for a while, and returns the points that were won. */
  int advance(float seconds, int level, Scoring scoring) {
    if (capsule.fall(seconds, paddle)) {
      award(capsule.prize);
    }
    slowSeconds = Math.max(0, slowSeconds - seconds);
    float distance = speed * seconds * (1 - 0.35f * Math.min(1, slowSeconds));
    // Short steps, so that no ball passes through anything at a low frame rate.
    int steps = (int) (distance / LONGEST_STEP) + 1;
    int points = 0;
    for (Ball ball : balls) {
      for (int i = 0; i < steps && ball.live; i++) {
        points += step(ball, distance / steps, level, scoring);
      }
    }
    return points;
  }

  private int step(Ball ball, float distance, int level, Scoring scoring) {
    int points = 0;
    float edgeX = ball.x + ball.dx * distance + Math.copySign(Ball.RADIUS, ball.dx);
    int beside = either(edgeX, ball.y - 2, edgeX, ball.y + 2);
    if (beside != Wall.NONE || edgeX < LEFT || edgeX > RIGHT) {
      ball.dx = -ball.dx;
      points += strike(beside, ball, level, scoring);
    } else {
      ball.x += ball.dx * distance;
    }
    float edgeY = ball.y + ball.dy * distance + Math.copySign(Ball.RADIUS, ball.dy);
    int ahead = either(ball.x - 2, edgeY, ball.x + 2, edgeY);
    if (ahead != Wall.NONE || edgeY < TOP) {
      ball.dy = -ball.dy;
      points += strike(ahead, ball, level, scoring);
    } else {
      ball.y += ball.dy * distance;
    }
    if (ball.dy > 0 && paddle.touches(ball.x, ball.y, Ball.RADIUS)) {
      // Where it lands on the paddle decides where it goes: that is how the player aims.
      ball.aim(STEEPEST * (ball.x - paddle.x) / (paddle.width / 2 + Ball.RADIUS));
      speed = Math.min(FASTEST, speed + 3);
      streak = 0;
      synth.play(Tune.PADDLE, ball.x);
    }
    ball.live = ball.y < HEIGHT + Ball.RADIUS;
    return points;
  }

  private int either(float x, float y, float otherX, float otherY) {
    int brick = wall.at(x, y);
    return brick != Wall.NONE ? brick : wall.at(otherX, otherY);
  }

  private int strike(int brick, Ball ball, int level, Scoring scoring) {
    if (brick == Wall.NONE || !wall.hit(brick)) {
      synth.play(brick == Wall.NONE ? Tune.SIDE : Tune.DENT, ball.x);
      return 0;
    }
    synth.play(Tune.brick(++streak), ball.x);
    sparks.burst(brick, dice);
    if (!capsule.live && dice.roll() < 0.16f) {
      capsule.drop(Wall.centreX(brick), Wall.centreY(brick), dice);
    }
    return scoring.forBrick(Wall.row(brick), streak, level);
  }

  private void award(Capsule.Prize prize) {
    synth.play(Tune.PRIZE, paddle.x);
    switch (prize) {
      case WIDE -> paddle.wideSeconds = 15;
      case SLOW -> slowSeconds = 10;
      case SPLIT -> split(balls[leader()]);
    }
  }

  private void split(Ball from) {
    for (Ball ball : balls) {
      if (!ball.live) {
        ball.live = true;
        ball.x = from.x;
        ball.y = from.y;
        ball.aim(STEEPEST * (2 * dice.roll() - 1));
      }
    }
  }

  private int leader() {
    int first = 0;
    while (first < balls.length && !balls[first].live) {
      first++;
    }
    return first;
  }
}
