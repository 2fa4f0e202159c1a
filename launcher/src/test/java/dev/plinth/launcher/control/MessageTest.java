package dev.plinth.launcher.control;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageTest {
  private static final String LINE = "\1\0\4LINE\0\0\0";

  private static Message read(String bytes) throws IOException {
    return Message.read(new DataInputStream(new ByteArrayInputStream(bytes.getBytes(ISO_8859_1))));
  }

  @Test
  void onlyAWholeMessageOfAKnownKindIsRead() throws IOException {
    assertThat(read(LINE + "\1\0\0\0\2ls")).isEqualTo(Message.of(Message.Kind.LINE, "ls"));
    assertThatThrownBy(() -> read(LINE + "\1\177\377\377\377ls")).isInstanceOf(EOFException.class);
    for (String bad : List.of("\1\0\4SING\0\0\0\0", LINE + "\0", LINE + "\1\377\0\0\0")) {
      assertThatThrownBy(() -> read(bad)).isInstanceOf(ProtocolException.class);
    }
  }
}
