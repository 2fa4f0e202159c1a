package dev.plinth.blueprint.backend;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.library.Synonym;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.CompiledClass;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import dev.plinth.command.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Prints a class's statements as C++-like text, for reading only. */
public final class TextBackend {
  private TextBackend() {}

  public static String print(CompiledClass compiled) {
    ClassSource source = compiled.source();
    StringBuilder out = new StringBuilder();
    out.append("class %s : public %s {\n".formatted(name(source.name()), name(source.parent())));
    for (Variable variable : compiled.skeleton().variables().values()) {
      Object value = compiled.defaults().get(variable.name());
      String initial = value == null ? "" : " = " + literal(value);
      out.append("  %s %s%s;\n".formatted(type(variable.type()), name(variable.name()), initial));
    }
    for (Term slot : compiled.slots()) {
      out.append("  " + declaration(slot) + ";  // persistent frame\n");
    }
    out.append("};\n");
    compiled.bodies().forEach(body -> body(body, out));
    return out.toString();
  }

  private static void body(Body body, StringBuilder out) {
    Signature signature = body.signature();
    List<Term.Local> parameters = body.locals().subList(0, signature.inputs().size());
    String returned =
        body.results().stream().map(result -> type(result.type())).collect(joining(", "));
    String result =
        returned.isEmpty()
            ? "void"
            : body.results().size() == 1 ? returned : "tuple<" + returned + ">";
    String inputs = parameters.stream().map(TextBackend::declaration).collect(joining(", "));
    out.append("\n%s %s(%s) {\n".formatted(result, qualified(signature), inputs));
    body.locals().stream()
        .skip(parameters.size())
        .filter(local -> !local.temporary())
        .forEach(local -> out.append("  " + declaration(local) + "{};\n"));
    Set<Term> declared = new HashSet<>();
    Function<@Nullable Term, String> into =
        target ->
            target == null
                ? ""
                : (target instanceof Term.Local local && local.temporary() && declared.add(local)
                        ? type(target.type()) + " "
                        : "")
                    + term(target)
                    + " = ";
    String member = "";
    for (Statement statement : body.statements()) {
      member = statement instanceof Statement.At at ? at.member() : member;
      out.append(
              switch (statement) {
                case Statement.At at -> "  // " + name(at.node());
                case Statement.Mark(Label label) -> "L" + label.id() + ":";
                case Statement.Assign(Term target, Term value) ->
                    "  " + into.apply(target) + term(value) + ";";
                case Statement.Call call ->
                    call(
                        into.apply(call.target()),
                        Synonym.shown(call.callee(), member),
                        call.arguments());
                case Statement.Invoke call ->
                    call(into.apply(call.target()), callee(call), call.arguments());
                case Statement.Jump(Label label) -> "  goto L" + label.id() + ";";
                case Statement.JumpUnless(Term condition, Label label) ->
                    "  if (!" + term(condition) + ") goto L" + label.id() + ";";
                case Statement.Push(Label label) -> "  PushFlow(L" + label.id() + ");";
                case Statement.Pop _ -> "  goto PopFlow();";
                case Statement.Count _ -> "  CheckRunaway();";
                case Statement.Return _ ->
                    "  return"
                        + (body.results().isEmpty() ? "" : " " + terms(body.results()))
                        + ";";
              })
          .append('\n');
    }
    out.append("}\n");
  }

  private static String call(String into, String callee, List<Term> arguments) {
    return "  " + into + callee + "(" + terms(arguments) + ");";
  }

  private static String callee(Statement.Invoke call) {
    return call.exact() ? qualified(call.callee()) : "this->" + name(call.callee().name());
  }

  private static String qualified(Signature function) {
    return name(function.owner()) + "::" + name(function.name());
  }

  private static String declaration(Term term) {
    return type(term.type()) + " " + term(term);
  }

  private static String terms(List<? extends Term> terms) {
    return terms.stream().map(TextBackend::term).collect(joining(", "));
  }

  private static String term(Term term) {
    return switch (term) {
      case Term.Literal literal -> literal(literal.value());
      case Term.Local local -> name(local.name()) + (local.temporary() ? "" : "_") + local.id();
      case Term.Field field when field.name().contains(":") ->
          name(field.name().substring(field.name().lastIndexOf(':') + 1))
              + "_"
              + Integer.toHexString(field.name().hashCode());
      case Term.Field field -> name(field.name());
      case Term.Self _ -> "this";
    };
  }

  private static String literal(@Nullable Object value) {
    return switch (value) {
      case null -> "nullptr";
      case String text -> Fields.quote(text);
      case Signature function -> "&" + qualified(function);
      default -> Table.printable(value.toString());
    };
  }

  private static String type(Type type) {
    return type.kind() == Kind.WILDCARD
        ? "auto"
        : Table.printable(type.toString()) + (type.kind() == Kind.OBJECT ? "*" : "");
  }

  private static String name(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}_]", "_");
  }
}
