package dev.plinth.it.fuzz;

import dev.plinth.engine.game.replay.Recording;
import dev.plinth.engine.game.replay.RecordingReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Any bytes are a recording, whose changes lie within its frames, or are refused. */
final class Recordings implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
{"format":3,"game":"Test","frameRate":60}
{"save":"best","content":"AAEC"}
{"frame":2,"input":{"Move":-0.5},"pressed":["Fire"],"text":"a"}
{"frame":2,"player":1,"released":["Fire"],"tapped":{"Move":1},"pad":true}
{"frames":9,"state":"00ff"}
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    Recording recording =
        RecordingReader.read(FuzzTarget.save(folder.resolve("play.jsonl"), input));
    if (recording.changes().stream()
        .anyMatch(change -> change.frame() < 0 || change.frame() >= recording.frames())) {
      throw new AssertionError(recording);
    }
    return true;
  }
}
