package dev.plinth.testing;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;

/** What a finished process left: its exit status, standard output and standard error. */
public record Outcome(int status, String out, String err) {
  /** This outcome; the test fails with all the output unless the status is the expected one. */
  public Outcome expect(int expected) {
    if (status != expected) {
      throw new AssertionError("Expected exit " + expected + ", got " + status + "\n" + out + err);
    }
    return this;
  }

  /** Standard output as JSON. */
  public JsonElement json() {
    return JsonParser.parseString(out);
  }
}
