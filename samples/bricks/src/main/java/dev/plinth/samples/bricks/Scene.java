package dev.plinth.samples.bricks;

import static dev.plinth.samples.bricks.Canvas.blend;

import dev.plinth.hal.BackBuffer;

/** Paints the game. It keeps no state of its own, and changes none. */
final class Scene {
  private static final int NIGHT = 0x0B1026;
  private static final int DUSK = 0x2A1B4A;
  private static final int FRAME = 0x3D4A86;
  private static final int WHITE = 0xF4F6FF;
  private static final int GREY = 0x8E9AD0;
  private static final int GOLD = 0xFFD24A;
  private static final int[] ROWS = {
    0xFF5470, 0xFF8E3C, 0xFFD24A, 0x5EDC7A, 0x35C9E0, 0x5B8CFF, 0xA675FF, 0xF06BD8
  };
  private static final float MIDDLE = Court.WIDTH / 2f;

  private final Canvas canvas = new Canvas();

  void draw(Bricks game, BackBuffer buffer) {
    canvas.on(buffer);
    backdrop();
    bricks(game.court.wall);
    movers(game.court);
    scoreboard(game);
    banner(game);
  }

  private void backdrop() {
    for (int y = 0; y < Court.HEIGHT; y += 6) {
      canvas.box(0, y, Court.WIDTH, 6, sky(y));
    }
    for (int star = 1; star <= 70; star++) {
      int y = 36 + star * star * 37 % 311;
      canvas.box(30 + star * star * star * 7 % 577, y, 1, 1, blend(sky(y), WHITE, star % 5 * 0.1f));
    }
    canvas.box(Court.LEFT - 4, Court.TOP - 4, Court.RIGHT - Court.LEFT + 8, 4, FRAME);
    canvas.box(Court.LEFT - 4, Court.TOP, 4, Court.HEIGHT, FRAME);
    canvas.box(Court.RIGHT, Court.TOP, 4, Court.HEIGHT, FRAME);
  }

  private void bricks(Wall wall) {
    float width = Wall.BRICK_WIDTH - 2;
    for (int brick = 0; brick < Wall.COLUMNS * Wall.ROWS; brick++) {
      int hits = wall.hitsLeft(brick);
      if (hits > 0) {
        int color = blend(ROWS[Wall.row(brick)], GREY, 0.45f * (hits - 1));
        float x = Wall.centreX(brick);
        float y = Wall.centreY(brick);
        canvas.rounded(x, y, width, Wall.BRICK_HEIGHT - 2, 1, blend(color, NIGHT, 0.35f));
        canvas.rounded(x, y - 1, width, Wall.BRICK_HEIGHT - 4, 1, color);
        canvas.box(x - width / 2 + 2, y - 5, width - 4, 1, blend(color, WHITE, 0.55f));
        for (int rivet = 0; hits > 1 && rivet < hits; rivet++) {
          canvas.box(x - 3 * hits + 6 * rivet + 2, y - 2, 2, 3, NIGHT);
        }
      }
    }
  }

  private void movers(Court court) {
    for (Sparks.Spark spark : court.sparks.all) {
      if (spark.life > 0) {
        int color = blend(sky(spark.y), ROWS[spark.row], spark.life / Sparks.LIFE);
        canvas.box(spark.x - 1.5f, spark.y - 1.5f, 3, 3, color);
      }
    }
    Capsule capsule = court.capsule;
    if (capsule.live) {
      canvas.rounded(capsule.x, capsule.y, 38, 13, 2, GOLD);
      Font.centred(canvas, capsule.prize.name(), capsule.x, capsule.y - 3.5f, 1, NIGHT);
    }
    Paddle paddle = court.paddle;
    float y = Paddle.TOP + Paddle.HEIGHT / 2;
    canvas.rounded(paddle.x, y, paddle.width, Paddle.HEIGHT, 2, ROWS[4]);
    canvas.rounded(paddle.x, y, paddle.width - 16, Paddle.HEIGHT, 0, WHITE);
    for (Ball ball : court.balls) {
      if (ball.live) {
        canvas.rounded(ball.x, ball.y, 2 * Ball.RADIUS, 2 * Ball.RADIUS, 1.5f, WHITE);
      }
    }
  }

  private void scoreboard(Bricks game) {
    figure("SCORE ", game.score, Court.LEFT - 4, WHITE);
    figure("BEST ", game.highScore.best, 220, GOLD);
    figure("LEVEL ", game.level, 410, WHITE);
    for (int life = 0; life < game.lives; life++) {
      canvas.rounded(Court.RIGHT - 6 - 24 * life, 15, 20, 5, 1, ROWS[4]);
    }
    if (game.court.streak > 2) {
      float end = Font.text(canvas, "STREAK ", Court.LEFT + 6, 347, 1, GREY);
      Font.number(canvas, game.court.streak, end, 347, 1, GOLD);
    }
  }

  private void figure(String label, int number, float x, int color) {
    Font.number(canvas, number, Font.text(canvas, label, x, 8, 2, GREY), 8, 2, color);
  }

  private void banner(Bricks game) {
    switch (game.phase) {
      case TITLE -> {
        say("BRICKS", "SPACE OR CLICK TO SERVE");
        Font.centred(canvas, "MOVE WITH ARROWS OR MOUSE OR PAD    P PAUSES", MIDDLE, 272, 1, GREY);
      }
      case SERVE -> say("", "SERVE WHEN READY");
      case PLAY -> say(game.paused ? "PAUSED" : "", "");
      case OVER ->
          say(
              game.score > 0 && game.score == game.highScore.best ? "NEW BEST" : "GAME OVER",
              game.phaseSeconds > 1 ? "SERVE TO PLAY AGAIN" : "");
    }
  }

  private void say(String headline, String hint) {
    Font.centred(canvas, headline, MIDDLE + 2, 190, 6, ROWS[0]);
    Font.centred(canvas, headline, MIDDLE, 188, 6, WHITE);
    Font.centred(canvas, hint, MIDDLE, 246, 2, GOLD);
  }

  private static int sky(float y) {
    return blend(NIGHT, DUSK, Math.clamp(y / Court.HEIGHT, 0, 1));
  }
}
