package dev.plinth.engine.game.state;

import static dev.plinth.testing.Eventually.isCollected;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Sources;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Each build is compiled here into a loader of its own, as a bundle's would be. */
class GameStateTest {
  private static final String RICH =
      """
      enum Mood { CALM, CROSS { public String toString() { return "!"; } } }
      record Spot(int x, List<Mood> moods) {}
      interface Thing {}
      static class Base { int id; public int hashCode() { return id; } }
      static class Friend extends Base implements Thing {
        Set<Friend> friends = new HashSet<>();
        int id = 77;
        Friend(int id) { super.id = id; }
      }
      class Inner { int n; G outer() { return G.this; } }
      static class Bag extends ArrayList<Spot> { int label; }
      List<Thing> things = new ArrayList<>();
      Friend first;
      Inner inner;
      Bag bag = new Bag();
      Map<Mood, Spot[]> spots = new EnumMap<>(Mood.class);
      TreeSet<Spot> sorted = new TreeSet<>(Comparator.comparing((Spot s) -> -s.x()));
      Optional<Mood> mood = Optional.empty();
      Random random = new Random(1);
      int[][] grid = new int[2][2];
      Supplier<Integer> code = () -> grid[1][1];
      transient int scratch;
      public void run() {
        first = new Friend(1);
        Friend second = new Friend(2);
        first.friends.add(second);
        second.friends.add(first);
        things.addAll(List.of(first, second));
        inner = new Inner();
        bag.add(new Spot(4, List.of()));
        bag.label = 9;
        spots.put(Mood.CROSS, new Spot[] {new Spot(3, List.of(Mood.CROSS))});
        sorted.addAll(List.of(new Spot(1, List.of()), new Spot(2, List.of())));
        mood = Optional.of(Mood.CALM);
        random.nextInt();
        grid[1][1] = 5;
        scratch = 1;
      }
      public String get() {
        return Arrays.asList(things.get(0) == first, ((Friend) things.get(1)).friends.contains(first),
            first.id, inner.outer() == this, bag, bag.label, spots.get(Mood.CROSS)[0], sorted.first(),
            mood.get() == Mood.CALM, random.nextInt(), code.get(), scratch).toString();
      }
      """;

  @Test
  void sharingCyclesSubtypesAndContainersAllArrive() throws Exception {
    Object next = build(RICH);
    GameState state = GameState.of(played(RICH));
    assertThat(state.restore(next)).isEmpty();
    assertThat(GameState.of(next).digest()).isEqualTo(state.digest());
    assertThat(told(next))
        .isEqualTo(
            "[true, true, 77, true, [Spot[x=4, moods=[]]], 9, Spot[x=3, moods=[!]],"
                + " Spot[x=2, moods=[]], true, 431529176, 5, 0]");
  }

  @Test
  void objectsInsideTheJdksHoldersMoveToo() throws Exception {
    String holders =
        """
        record Spot(int x) {}
        java.util.concurrent.atomic.AtomicReference<Spot> last = new java.util.concurrent.atomic.AtomicReference<>();
        Map.Entry<Spot, Spot> move;
        public void run() { last.set(new Spot(3)); move = Map.entry(last.get(), new Spot(4)); }
        public String get() { return (move.getKey() == last.get()) + " " + last.get().x() + move.getValue().x(); }
        """;
    Object next = build(holders);
    assertThat(GameState.of(played(holders)).restore(next)).isEmpty();
    assertThat(told(next)).isEqualTo("true 34");
  }

  @Test
  void theStatePinsNoClassOfTheOldBuild() throws Exception {
    Object old = played(RICH);
    var loader = new WeakReference<>(old.getClass().getClassLoader());
    GameState state = GameState.of(old);
    old = null;
    assertThat(isCollected(loader)).isTrue();
    assertThat(state.plain()).containsEntry("mood", "CALM");
  }

  @Test
  void addedFieldsKeepTheirInitialisersAndNumbersWiden() throws Exception {
    String before =
        """
        static class Ball { int x; }
        record Spot(int x) {}
        List<Ball> balls = new ArrayList<>(); Spot spot; int score; int gone;
        public void run() { score = 40; balls.add(new Ball()); balls.get(0).x = 3; spot = new Spot(2); }
        """;
    String after =
        """
        static class Ball { double x; int[] trail = new int[8]; }
        record Spot(int x, int y) {}
        List<Ball> balls; Spot spot; long score; int lives = 3;
        public String get() {
          return score + " " + lives + " " + balls.get(0).x + " " + balls.get(0).trail.length + " " + spot;
        }
        """;
    Object next = build(after);
    assertThat(GameState.of(played(before)).restore(next)).isEmpty();
    assertThat(told(next)).isEqualTo("40 3 3.0 8 Spot[x=2, y=0]");
  }

  @Test
  void whatNoLongerFitsIsNamedAndTheRestArrives() throws Exception {
    String before =
        """
        enum Mood { CALM, CROSS }
        static class Gone {}
        Mood mood; String name = "a"; double part = 1.5; List<Object> things = new ArrayList<>(); int score;
        public void run() { mood = Mood.CROSS; things.addAll(List.of(new Gone(), 1)); score = 7; }
        """;
    String after =
        """
        enum Mood { CALM }
        Mood mood = Mood.CALM; int name = 1; int part; List<Object> things; int score;
        public String get() { return mood + " " + name + " " + part + " " + things + " " + score; }
        """;
    Object next = build(after);
    assertThat(GameState.of(played(before)).restore(next))
        .isEqualTo(
            Map.of(
                "G.mood", "Mood.CROSS is gone",
                "G.name", "its type is now int",
                "G.part", "its type is now int",
                "an item of G.things", "the class G$Gone is gone"));
    assertThat(told(next)).isEqualTo("CALM 1 0 [1] 7");
  }

  @Test
  void theDigestSeesEveryChangeAndNoHashOrder() throws Exception {
    String body =
        """
        static class Dot { int n; Dot(int n) { this.n = n; } }
        Set<Dot> dots = new HashSet<>();
        public void run() { for (int i = 0; i < 20; i++) dots.add(new Dot(i)); }
        """;
    String digest = GameState.of(played(body)).digest();
    assertThat(GameState.of(played(body)).digest()).isEqualTo(digest);
    assertThat(GameState.of(played(body.replace("Dot(i)", "Dot(i + 1)"))).digest())
        .isNotEqualTo(digest);
  }

  @Test
  void aChainLongerThanAnyStackArrives() throws Exception {
    String body =
        """
        static class Link { Link next; int n; }
        Link head;
        public void run() {
          for (int i = 1; i <= 50_000; i++) { Link l = new Link(); l.next = head; l.n = i; head = l; }
        }
        public String get() {
          long sum = 0;
          for (Link l = head; l != null; l = l.next) sum += l.n;
          return "" + sum;
        }
        """;
    Object next = build(body);
    GameState state = GameState.of(played(body));
    assertThat(state.restore(next)).isEmpty();
    assertThat(told(next)).isEqualTo("1250025000");
    assertThat(GameState.of(next).digest()).isEqualTo(state.digest());
  }

  private static Object told(Object game) {
    return ((Supplier<?>) game).get();
  }

  private static Object played(String body) throws Exception {
    Object game = build(body);
    ((Runnable) game).run();
    return game;
  }

  private static Object build(String body) throws Exception {
    Map<String, byte[]> classes =
        Sources.compile(
            "import java.util.*; import java.util.function.*;"
                + " public class G implements Runnable, Supplier<String> {"
                + body
                + (body.contains("void run") ? "" : "public void run() {}")
                + (body.contains("String get") ? "" : "public String get() { return null; }")
                + "}");
    ClassLoader loader =
        new ClassLoader() {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = classes.get(name + ".class");
            if (code == null) {
              throw new ClassNotFoundException(name);
            }
            return defineClass(name, code, 0, code.length);
          }
        };
    return loader.loadClass("G").getConstructor().newInstance();
  }
}
