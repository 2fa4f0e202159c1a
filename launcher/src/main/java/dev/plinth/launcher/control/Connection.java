package dev.plinth.launcher.control;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.internal.Daemons;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Messages in both directions. A thread of its own does the writing, since a channel closes when a
 * thread that uses it is interrupted, as a command's may be.
 */
public final class Connection implements AutoCloseable {
  private static final int BACKLOG = 256;
  private static final Message LAST = Message.of(Message.Kind.ANSWER);

  private final SocketChannel channel;
  private final DataInputStream in;
  private final BlockingQueue<Message> unsent = new LinkedBlockingQueue<>(BACKLOG);
  private final Thread writer = Daemons.thread("Plinth socket writer", this::write);

  Connection(SocketChannel channel) {
    this.channel = channel;
    in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
    writer.start();
  }

  /** Waits while the other side is far behind, and says whether it is still there. */
  public boolean send(Message message) {
    boolean interrupted = Thread.interrupted();
    boolean queued = false;
    while (!queued && channel.isOpen()) {
      try {
        queued = unsent.offer(message, 100, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return queued;
  }

  /** Never waits: a game must not stall for a terminal that does not read. */
  public void sendOrDrop(Message message) {
    unsent.offer(message);
  }

  /**
   * The next message, for one thread at a time. An {@link EOFException} is the other side's
   * leaving.
   */
  public Message receive() throws IOException {
    return Message.read(in);
  }

  /** A stream whose bytes go as messages of a kind, one character for each. */
  public OutputStream stream(Message.Kind kind) {
    return new OutputStream() {
      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int count) throws IOException {
        if (!send(Message.of(kind, new String(bytes, from, count, ISO_8859_1)))) {
          throw new EOFException("the other side has left");
        }
      }
    };
  }

  /** Waits, for a second at most, until all has been sent. */
  public void finish() {
    try {
      if (unsent.offer(LAST, 1, TimeUnit.SECONDS)) {
        writer.join(Duration.ofSeconds(1));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Drops what is unsent. Any thread may call it. */
  @Override
  public void close() {
    writer.interrupt();
    try {
      channel.close();
    } catch (IOException alreadyGone) {
      // Nothing more can be said on it either way.
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void write() {
    try {
      DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
      for (Message message; (message = unsent.take()) != LAST; ) {
        message.write(out);
        out.flush();
      }
    } catch (IOException | InterruptedException closed) {
      close();
    }
  }
}
