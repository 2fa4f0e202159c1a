package dev.plinth.samples.bricks;

import static java.util.Objects.requireNonNull;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.blueprint.Blueprints;
import dev.plinth.game.Frame;
import dev.plinth.game.Game;
import dev.plinth.game.GameContext;
import dev.plinth.game.SoundBuffer;
import dev.plinth.hal.BackBuffer;
import org.jspecify.annotations.Nullable;

/** The course of a game: serves, lives, levels and the end. */
@ServiceProvider(value = Game.class, attribute = "name=Bricks")
public final class Bricks implements Game {
  static final int LIVES = 3;

  enum Phase {
    TITLE,
    SERVE,
    PLAY,
    OVER
  }

  final Court court = new Court();
  final HighScore highScore = new HighScore();
  Phase phase = Phase.TITLE;
  boolean paused;
  int score;
  int lives = LIVES;
  int level = 1;
  float phaseSeconds;
  private final transient Scene scene = new Scene();
  transient @Nullable Scoring scoring;

  @Override
  public void start(GameContext context) {
    highScore.load(context);
    scoring = new Scoring(context.engine().service(Blueprints.class).project());
  }

  @Override
  public void update(Frame frame) {
    boolean fire = frame.input().wasPressed("Fire");
    if (frame.input().wasPressed("Pause") || (paused && fire)) {
      paused = !paused && phase == Phase.PLAY;
      return;
    }
    if (paused) {
      return;
    }
    Scoring rules = requireNonNull(scoring);
    rules.tick(frame.seconds());
    phaseSeconds += frame.seconds();
    court.paddle.move(frame.input(), frame.seconds());
    court.sparks.fly(frame.seconds());
    switch (phase) {
      case TITLE, SERVE -> {
        court.holdBall();
        if (fire) {
          court.serve(level, frame.number());
          enter(Phase.PLAY);
        }
      }
      case PLAY -> play(frame.seconds(), rules);
      case OVER -> {
        // A moment's delay, so that a late press does not wipe the score off the screen.
        if (fire && phaseSeconds > 1) {
          score = 0;
          lives = LIVES;
          begin(1);
        }
      }
    }
  }

  @Override
  public void mix(SoundBuffer sound) {
    court.synth.mix(sound);
  }

  @Override
  public void draw(BackBuffer buffer) {
    scene.draw(this, buffer);
  }

  @Override
  public void stop() {
    highScore.save();
  }

  private void play(float seconds, Scoring rules) {
    score += court.advance(seconds, level, rules);
    highScore.offer(score);
    if (court.wall.isCleared()) {
      score += rules.forLevel(level, lives);
      highScore.offer(score);
      court.synth.play(Tune.CLEARED, Court.WIDTH / 2f);
      begin(level + 1);
    } else if (court.isEmpty()) {
      lives--;
      court.synth.play(lives == 0 ? Tune.OVER : Tune.MISS, court.paddle.x);
      court.reset();
      enter(lives == 0 ? Phase.OVER : Phase.SERVE);
    }
  }

  private void begin(int next) {
    level = next;
    court.wall.build(level);
    court.reset();
    enter(Phase.SERVE);
  }

  private void enter(Phase next) {
    phase = next;
    phaseSeconds = 0;
    highScore.save();
  }
}
