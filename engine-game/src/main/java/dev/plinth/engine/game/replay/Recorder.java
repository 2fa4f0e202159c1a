package dev.plinth.engine.game.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.plinth.engine.game.input.InputState;
import dev.plinth.engine.game.input.InputState.Control;
import dev.plinth.engine.game.state.StateTree;
import dev.plinth.ini.IniText;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes a recording a whole line at a time, so that a killed run leaves one that plays. A write
 * that fails closes the file.
 */
public final class Recorder implements Closeable {
  private final Gson gson = RecordingLine.gson();
  private final OutputStream out;
  private float[] written = {};
  private long bytes;

  public Recorder(Path file, String game, int frameRate) throws IOException {
    Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
    out = Files.newOutputStream(file);
    RecordingLine line = new RecordingLine();
    line.format = StateTree.LATEST;
    line.game = game;
    line.frameRate = frameRate;
    write(line);
  }

  /** Notes a frame's input. One that changes nothing costs no line and no allocation. */
  public void frame(long number, InputState input) throws IOException {
    List<Control> controls = input.controls();
    if (written.length < controls.size()) {
      written = Arrays.copyOf(written, controls.size());
    }
    for (int i = 0; i < written.length; i++) {
      if (controls.get(i).wasPressed() || controls.get(i).value() != written[i]) {
        write(changes(number, controls));
        return;
      }
    }
  }

  /** Notes a save that came from the platform's storage. */
  public void save(String name, byte[] content) throws IOException {
    RecordingLine line = new RecordingLine();
    line.save = name;
    line.content = Base64.getEncoder().encodeToString(content);
    write(line);
  }

  /** Writes the last line, which lets a replay check that it came to the same state. */
  public void end(long frames, String stateDigest) throws IOException {
    RecordingLine line = new RecordingLine();
    line.frames = frames;
    line.state = stateDigest;
    write(line);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private RecordingLine changes(long number, List<Control> controls) {
    Map<String, Float> values = new TreeMap<>();
    List<String> pressed = new ArrayList<>();
    for (int i = 0; i < written.length; i++) {
      Control control = controls.get(i);
      if (control.value() != written[i]) {
        written[i] = control.value();
        values.put(control.name(), control.value());
      }
      if (control.wasPressed()) {
        pressed.add(control.name());
      }
    }
    RecordingLine line = new RecordingLine();
    line.frame = number;
    line.input = values.isEmpty() ? null : values;
    line.pressed = pressed.isEmpty() ? null : pressed;
    return line;
  }

  private void write(RecordingLine line) throws IOException {
    byte[] text = (gson.toJson(line) + "\n").getBytes(UTF_8);
    bytes += text.length;
    try {
      if (bytes > IniText.MAX_BYTES) {
        throw new IOException("it has reached the limit of 64 MiB");
      }
      out.write(text);
    } catch (IOException e) {
      close();
      throw e;
    }
  }
}
