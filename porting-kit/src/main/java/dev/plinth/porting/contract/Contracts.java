package dev.plinth.porting.contract;

import dev.plinth.hal.PartName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The whole suite. */
public final class Contracts {
  private Contracts() {}

  /** Every contract, part by part. */
  public static List<Contract<?>> all() {
    List<Contract<?>> all = new ArrayList<>();
    all.addAll(SystemContracts.time());
    all.addAll(SystemContracts.memory());
    all.addAll(SystemContracts.process());
    all.addAll(SystemContracts.machine());
    all.addAll(FileContracts.all());
    all.addAll(DeviceContracts.display());
    all.addAll(DeviceContracts.audio());
    all.addAll(DeviceContracts.gamepad());
    return all;
  }

  /** The interface of each part that the engine knows, by the part's name in any letter case. */
  public static Map<String, Class<?>> partTypes() {
    Map<String, Class<?>> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all().forEach(contract -> types.put(nameOf(contract.part()), contract.part()));
    return types;
  }

  /** The name of a part, such as {@code Time}. */
  public static String nameOf(Class<?> part) {
    return part.getSimpleName().substring(PartName.PREFIX.length());
  }
}
