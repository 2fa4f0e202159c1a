package dev.plinth.it.fuzz;

import dev.plinth.launcher.control.Message;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Any bytes are a message, which is written as it was read, or are refused. */
final class Messages implements FuzzTarget {
  @Override
  public List<byte[]> seeds() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Message.of(Message.Kind.COMPLETE, "platform:l", 10).write(new DataOutputStream(bytes));
    return List.of(bytes.toByteArray());
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    Message message;
    try {
      message = Message.read(new DataInputStream(new ByteArrayInputStream(input)));
    } catch (IOException refused) {
      return false;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    message.write(new DataOutputStream(bytes));
    if (!Message.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())))
        .equals(message)) {
      throw new AssertionError(message + " does not read back");
    }
    return true;
  }
}
