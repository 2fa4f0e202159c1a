package dev.plinth.staging.audit;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A stream that reports each read to a check, which may end it. */
final class Meter extends ProxyInputStream {
  interface Check {
    void read(int count, long total) throws IOException;
  }

  private final Check check;
  private long total;

  Meter(InputStream in, Check check) {
    super(in);
    this.check = check;
  }

  @Override
  protected void afterRead(int count) throws IOException {
    if (count > 0) {
      total += count;
      check.read(count, total);
    }
  }
}
