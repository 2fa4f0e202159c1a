package dev.plinth.blueprint.library;

import dev.plinth.blueprint.runtime.Dispatch;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** What an actor can do without a level. The first parameter takes the target. */
public final class ActorFunctions {
  private ActorFunctions() {}

  public static void K2_DestroyActor(Instance self, @Nullable ScriptObject target) {
    if (target == null) {
      Dispatch.none(self.world, "Destroy Actor");
    } else {
      target.destroy();
    }
  }
}
