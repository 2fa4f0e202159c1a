package dev.plinth.porting.contract;

import dev.plinth.PlinthException;

/**
 * One promise of a HAL part.
 *
 * @param promise a sentence that follows the part's name
 */
public record Contract<T>(Class<T> part, String promise, Check<T> check) {
  /** Returns if the promise is kept. */
  public interface Check<T> {
    void run(T part) throws Exception;
  }

  /** A call that must be refused. */
  interface Call {
    void run() throws Exception;
  }

  /** A promise is broken. The message says what was seen. */
  public static final class Broken extends Exception {
    private static final long serialVersionUID = 1L;

    Broken(String seen) {
      super(seen);
    }
  }

  static void expect(boolean kept, String seen) throws Broken {
    if (!kept) {
      throw new Broken(seen);
    }
  }

  static void expectRefusal(Class<? extends Exception> refusal, String what, Call call)
      throws Exception {
    try {
      call.run();
    } catch (Exception e) {
      if (refusal.isInstance(e)) {
        return;
      }
      throw e instanceof PlinthException
          ? e
          : new Broken(what + " threw " + e + " and not " + refusal.getSimpleName());
    }
    throw new Broken(what + " did not throw " + refusal.getSimpleName());
  }
}
