package dev.plinth.launcher.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One thing that is said over a host's socket. */
public record Message(Kind kind, List<String> fields) {
  private static final int VERSION = 1;

  /** Each comment gives the fields. A connection's first message is one of the first four kinds. */
  public enum Kind {
    /** Asks for the state of each file. */
    FILES(0),
    /** Asks who the host is: the words of a command that it should be able to serve. */
    ABOUT(1),
    /** Runs a command: the working directory, and the arguments. */
    RUN(1),
    /** Opens a shell: the working directory, the charset, and whether there are colours. */
    SHELL(3),
    /** A line for the shell to run. */
    LINE(1),
    /** Asks for completions: the line, and the cursor's position. */
    COMPLETE(2),
    /** Asks for notices from now on. */
    LISTEN(0),
    /** Ctrl-C. */
    INTERRUPT(0),
    /** The host's answer to the last question, after any output. */
    ANSWER(0),
    /** Some standard output. */
    OUT(1),
    /** Some standard error. */
    ERR(1),
    /** A line about a change or a warning. */
    NOTICE(1);

    private final int leastFields;

    Kind(int leastFields) {
      this.leastFields = leastFields;
    }
  }

  public static Message of(Kind kind, Object... fields) {
    return new Message(kind, Stream.of(fields).map(String::valueOf).toList());
  }

  public String field(int index) {
    return fields.get(index);
  }

  /**
   * Reads one. It takes no more memory than the bytes that arrive.
   *
   * @throws ProtocolException if it is not as this version of Plinth writes it
   */
  public static Message read(DataInputStream in) throws IOException {
    if (in.readUnsignedByte() != VERSION) {
      throw foreign();
    }
    String name = in.readUTF();
    Kind kind =
        Stream.of(Kind.values())
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow(Message::foreign);
    List<String> fields = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      int length = in.readInt();
      if (length < 0) {
        throw foreign();
      }
      byte[] field = in.readNBytes(length);
      if (field.length < length) {
        throw new EOFException();
      }
      fields.add(new String(field, UTF_8));
    }
    if (fields.size() < kind.leastFields) {
      throw foreign();
    }
    return new Message(kind, fields);
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeByte(VERSION);
    out.writeUTF(kind.name());
    out.writeInt(fields.size());
    for (String field : fields) {
      byte[] bytes = field.getBytes(UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  private static ProtocolException foreign() {
    return new ProtocolException("the other side is another version of Plinth");
  }
}
