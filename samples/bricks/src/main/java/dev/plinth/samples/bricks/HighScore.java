package dev.plinth.samples.bricks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.game.GameContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The best score so far, kept in the platform's save storage. */
final class HighScore {
  private static final String SAVE = "high-score";
  private static final Pattern FORMAT = Pattern.compile("format 1\\s+score (\\d{1,9})");

  int best;
  private int saved;
  private transient @Nullable GameContext context;

  void load(GameContext context) {
    this.context = context;
    Matcher stored = FORMAT.matcher(new String(context.load(SAVE).orElse(new byte[0]), UTF_8));
    saved = stored.find() ? Integer.parseInt(stored.group(1)) : 0;
    offer(saved);
  }

  void offer(int score) {
    best = Math.max(best, score);
  }

  void save() {
    if (context != null && best > saved) {
      context.save(SAVE, ("format 1\nscore " + best + "\n").getBytes(UTF_8));
      saved = best;
    }
  }
}
