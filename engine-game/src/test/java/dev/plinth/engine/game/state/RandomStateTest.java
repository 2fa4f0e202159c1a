package dev.plinth.engine.game.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A game that builds a random graph of objects, and is swapped, against one that never is. */
class RandomStateTest extends Builds {
  private static final Map<String, byte[]> GAME =
      compile(
          """
    enum Mood { CALM, CROSS, SAD, GLAD }
    record Key(int n) implements Comparable<Key> { public int compareTo(Key o) { return n - o.n; } }
    record Pair(Object left, Object right) {}
    static class Thing { final int id; Object link; Thing(int id) { this.id = id; } }
    static class Bag extends ArrayList<Object> { int label; }
    static class Ring extends AbstractList<Object> {
      final List<Object> of;
      Ring(List<Object> of) { this.of = of; }
      public Object get(int i) { return of.get((i + 1) % of.size()); }
      public int size() { return of.size(); }
    }
    static final Comparator<Object> BY_NAME = Comparator.comparing(G::name);
    public Random random = new Random();
    List<Object> values = new ArrayList<>(List.of(Mood.CALM, "a", 1));
    List<Collection<Object>> collections = new ArrayList<>();
    List<Map<Object, Object>> maps = new ArrayList<>();
    List<Iterator<Object>> cursors = new ArrayList<>();
    StringBuilder seen = new StringBuilder();

    static String name(Object o) {
      return o instanceof Thing t ? "t" + t.id : o instanceof Pair p ? "p" + name(p.left()) : String.valueOf(o);
    }
    <T> T any(List<T> all) { return all.get(random.nextInt(all.size())); }
    Object value() {
      return switch (random.nextInt(6)) {
        case 0 -> new Thing(values.size());
        case 1 -> new Key(random.nextInt(40));
        case 2 -> Mood.values()[random.nextInt(4)];
        case 3 -> new Pair(any(values), any(values));
        default -> any(values);
      };
    }
    @SuppressWarnings({"unchecked", "rawtypes"})
    Map<Object, Object> map() {
      return switch (random.nextInt(maps.isEmpty() ? 9 : 13)) {
        case 0 -> new HashMap<>();
        case 1 -> new LinkedHashMap<>(4, 0.75f, true);
        case 2 -> new IdentityHashMap<>();
        case 3 -> new TreeMap<>(BY_NAME.reversed());
        case 4 -> new EnumMap(Mood.class);
        case 5 -> new ConcurrentHashMap<>();
        case 6 -> new Hashtable<>();
        case 7 -> new ConcurrentSkipListMap<>(BY_NAME);
        case 8 -> new WeakHashMap<>();
        case 9 -> Collections.unmodifiableMap(any(maps));
        case 10 -> Collections.synchronizedMap(any(maps));
        case 11 -> ((SortedMap<Object, Object>) any(maps)).headMap("t");
        default -> Map.of(any(values), 1, new Thing(-1), 2);
      };
    }
    @SuppressWarnings({"unchecked", "rawtypes"})
    Collection<Object> collection() {
      return switch (random.nextInt(collections.isEmpty() ? 12 : 24)) {
        case 0, 1 -> new ArrayList<>();
        case 2 -> new LinkedList<>();
        case 3 -> new ArrayDeque<>();
        case 4 -> new HashSet<>();
        case 5 -> new LinkedHashSet<>();
        case 6 -> new TreeSet<>(BY_NAME);
        case 7 -> new PriorityQueue<>(BY_NAME);
        case 8 -> (Collection) EnumSet.noneOf(Mood.class);
        case 9 -> new Bag();
        case 10 -> new CopyOnWriteArrayList<>();
        case 11 -> Collections.newSetFromMap(new IdentityHashMap<>());
        case 12 -> any(maps).keySet();
        case 13 -> any(maps).values();
        case 14 -> Collections.unmodifiableCollection(any(collections));
        case 15 -> Collections.unmodifiableList(list());
        case 16 -> Collections.checkedCollection((Collection) any(collections), Key.class);
        case 17 -> list().subList(0, 1);
        case 18 -> ((SequencedCollection<Object>) any(collections)).reversed();
        case 19 -> new Ring(list());
        case 20 -> Arrays.asList(any(values), any(values));
        case 21 -> List.of(any(values), any(values), any(values));
        case 22 -> new LinkedBlockingQueue<>(3);
        default -> Set.of(any(values), new Thing(-1), new Thing(-2));
      };
    }
    List<Object> list() { return (List<Object>) any(collections); }
    Object step() {
      Object value = value();
      values.add(value);
      return switch (random.nextInt(13)) {
        case 0 -> maps.add(map());
        case 1, 2 -> collections.add(collection());
        case 3, 4, 5 -> any(collections).add(value);
        case 6, 7 -> any(maps).put(value, value());
        case 8 -> any(maps).remove(value);
        case 9 -> list().set(0, value);
        case 10 -> cursors.add(list().iterator());
        case 11 -> any(cursors).next();
        default -> (((Thing) any(values)).link = random.nextBoolean() ? any(collections) : any(maps)) != null;
      };
    }
    String tried(Supplier<Object> action) {
      try { return name(action.get()); } catch (RuntimeException e) { return e.getClass().getSimpleName(); }
    }
    public void run() { for (int i = 0; i < 120; i++) seen.append(tried(this::step)).append(' '); }
    public String get() {
      StringBuilder all = new StringBuilder(seen);
      for (Collection<Object> c : collections) {
        all.append(c.getClass().getName()).append(tried(() -> {
          var names = c.stream().map(G::name);
          return (c instanceof SequencedCollection || c instanceof Queue ? names : names.sorted()).toList();
        }));
        values.forEach(v -> all.append(tried(() -> c.contains(v) ? 1 : 0).charAt(0)));
      }
      for (Map<Object, Object> m : maps) {
        all.append(m instanceof SequencedMap ? m.keySet().stream().map(G::name).toList() : m.size());
        values.forEach(v -> all.append(tried(() -> m.get(v))));
      }
      for (Object v : values) {
        if (v instanceof Thing t) all.append(collections.stream().filter(c -> c == t.link).count());
      }
      return all.toString();
    }
    """);

  @Property(tries = 25, seed = "14")
  void aSwappedGameBehavesAsOneThatNeverWas(@ForAll long seed) throws Exception {
    Object steady = seeded(seed);
    Object swapped = seeded(seed);
    for (int round = 0; round < 3; round++) {
      ((Runnable) steady).run();
      ((Runnable) swapped).run();
      Object next = load(GAME);
      assertThat(new GameState(swapped).restore(next)).isEmpty();
      swapped = next;
      assertThat(told(swapped)).isEqualTo(told(steady));
    }
  }

  private static Object seeded(long seed) throws Exception {
    Object game = load(GAME);
    ((Random) game.getClass().getField("random").get(game)).setSeed(seed);
    return game;
  }
}
