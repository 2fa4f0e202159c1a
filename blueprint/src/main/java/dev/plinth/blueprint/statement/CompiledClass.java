package dev.plinth.blueprint.statement;

import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.source.ClassSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the front end makes of one class, without what it inherits.
 *
 * @param slots the persistent frame
 * @param defaults the values that this class gives to variables, by their declared names
 * @param dependencies the skeletons that it was compiled against, and the names that had none
 */
public record CompiledClass(
    ClassSource source,
    Skeleton skeleton,
    List<Body> bodies,
    List<Term.Field> slots,
    Map<String, @Nullable Object> defaults,
    Map<String, Optional<Skeleton>> dependencies,
    List<Diagnostic> diagnostics) {}
