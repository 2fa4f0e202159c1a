package dev.plinth.internal.containers;

import java.io.IOException;

/** Says why a container or an entry cannot be read, in words for the user that name no file. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1L;

  Refusal(String cause) {
    super(cause);
  }

  static Refusal damaged(String how) {
    return new Refusal("it is damaged: " + how);
  }
}
