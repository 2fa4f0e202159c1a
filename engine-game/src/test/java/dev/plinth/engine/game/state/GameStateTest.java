package dev.plinth.engine.game.state;

import static dev.plinth.testing.Eventually.isCollected;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** State that moves to the same code, and to changed code. */
class GameStateTest extends Builds {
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
    GameState state = new GameState(played(RICH));
    assertThat(state.restore(next)).isEmpty();
    assertThat(digest(next)).isEqualTo(StateTree.digest(state.tree(StateTree.LATEST)));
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
    assertThat(new GameState(played(holders)).restore(next)).isEmpty();
    assertThat(told(next)).isEqualTo("true 34");
  }

  @Test
  void theStatePinsNoClassOfTheOldBuild() throws Exception {
    Object old = played(RICH);
    var loader = new WeakReference<>(old.getClass().getClassLoader());
    GameState state = new GameState(old);
    old = null;
    assertThat(isCollected(loader)).isTrue();
    assertThat(state.tree(StateTree.LATEST)).containsEntry("mood", "CALM");
  }

  @Test
  void restoringPinsNoClassOfTheNewBuild() throws Exception {
    Object next = build(RICH);
    assertThat(new GameState(played(RICH)).restore(next)).isEmpty();
    var loader = new WeakReference<>(next.getClass().getClassLoader());
    next = null;
    assertThat(isCollected(loader)).isTrue();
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
    assertThat(new GameState(played(before)).restore(next)).isEmpty();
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
    assertThat(new GameState(played(before)).restore(next))
        .isEqualTo(
            Map.of(
                "G.mood", "Mood.CROSS is gone",
                "G.name", "its type is now int",
                "G.part", "its type is now int",
                "an item of G.things", "the class G$Gone is gone"));
    assertThat(told(next)).isEqualTo("CALM 1 0 [1] 7");
  }

  @Test
  void containersFollowAnEditedEnumAndAnEditedOrder() throws Exception {
    String body =
        """
    enum Mood { CALM, CROSS, SAD }
    Map<Mood, Integer> counts = new EnumMap<>(Mood.class);
    Set<Mood> moods = EnumSet.noneOf(Mood.class), keys = counts.keySet();
    Set<Integer> sorted = new TreeSet<>((a, b) -> a - b);
    Queue<Integer> heap = new PriorityQueue<>((a, b) -> a - b);
    public void run() {
      counts.put(Mood.CALM, 1); counts.put(Mood.SAD, 3); moods.add(Mood.SAD);
      sorted.addAll(List.of(1, 2, 3)); heap.addAll(sorted);
    }
    public String get() { return counts + " " + moods + keys + sorted + heap.peek(); }
    """;
    Object next = build(body.replace("CALM, CROSS, SAD", "SAD, CALM").replace("a - b", "b - a"));
    assertThat(new GameState(played(body)).restore(next)).isEmpty();
    assertThat(told(next)).isEqualTo("{SAD=3, CALM=1} [SAD][SAD, CALM][3, 2, 1]3");
  }

  @Test
  void theDigestSeesEveryChangeAndNoHashOrder() throws Exception {
    String body =
        """
        static class Dot { int n; Dot(int n) { this.n = n; } }
        Set<Dot> dots = new HashSet<>();
        public void run() { for (int i = 0; i < 20; i++) dots.add(new Dot(i)); }
        """;
    String digest = digest(played(body));
    assertThat(digest(played(body))).isEqualTo(digest);
    assertThat(digest(played(body.replace("Dot(i)", "Dot(i + 1)")))).isNotEqualTo(digest);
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
    GameState state = new GameState(played(body));
    assertThat(state.restore(next)).isEmpty();
    assertThat(told(next)).isEqualTo("1250025000");
    assertThat(digest(next)).isEqualTo(StateTree.digest(state.tree(StateTree.LATEST)));
  }
}
