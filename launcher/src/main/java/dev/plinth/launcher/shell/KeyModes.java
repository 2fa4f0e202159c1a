package dev.plinth.launcher.shell;

import java.util.EnumSet;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;

/**
 * Keeps the keys that follow a Ctrl-C. They may overtake a signal, so at the prompt Ctrl-C is a key
 * like any other, and only while a line runs is it a signal.
 */
final class KeyModes {
  private final Terminal terminal;
  private final Attributes running;
  private final Attributes typing;

  /** The action is what Ctrl-C does to a line that runs. */
  KeyModes(LineReader reader, Runnable interrupt) {
    terminal = reader.getTerminal();
    running = terminal.getAttributes();
    // A terminal that gathers lines would keep a Ctrl-D for itself.
    running.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO), false);
    typing = new Attributes(running);
    typing.setControlChar(ControlChar.VINTR, 0);
    Widget dropLine =
        () -> {
          throw new UserInterruptException("");
        };
    reader.getKeyMaps().values().forEach(keys -> keys.bind(dropLine, KeyMap.ctrl('C')));
    Terminal.SignalHandler handler = _ -> interrupt.run();
    terminal.handle(Terminal.Signal.INT, handler);
    // For each line JLine puts in a handler of its own, by which a late signal would drop that
    // line.
    reader
        .getWidgets()
        .put(
            LineReader.CALLBACK_INIT,
            () -> {
              terminal.handle(Terminal.Signal.INT, handler);
              return true;
            });
  }

  void forTyping() {
    terminal.setAttributes(typing);
  }

  void forRunning() {
    terminal.setAttributes(running);
  }
}
