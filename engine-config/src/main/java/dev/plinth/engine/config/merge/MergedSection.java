package dev.plinth.engine.config.merge;

/** One section and its keys. */
final class MergedSection extends NameTable.Node<MergedSection> {
  final NameTable<Setting> settings = new NameTable<>();

  MergedSection(String name) {
    super(name);
  }

  Setting open(String key) {
    return settings.open(key, spelling -> new Setting(name, spelling));
  }
}
