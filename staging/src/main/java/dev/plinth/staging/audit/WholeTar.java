package dev.plinth.staging.audit;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** A tar that must reach its end mark. The library takes a cut between entries for the end. */
final class WholeTar extends TarArchiveInputStream {
  private boolean marked;

  WholeTar(InputStream in) {
    super(in, "UTF-8");
  }

  @Override
  protected byte @Nullable [] readRecord() throws IOException {
    byte[] record = super.readRecord();
    if (record == null && !marked) {
      throw new EOFException();
    }
    marked = isEOFRecord(record);
    return record;
  }
}
