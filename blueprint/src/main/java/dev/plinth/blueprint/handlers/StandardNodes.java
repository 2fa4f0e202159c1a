package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.Palette;
import dev.plinth.blueprint.functions.Expansions;
import dev.plinth.blueprint.library.StandardLibraries;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which handler compiles which node. */
public final class StandardNodes {
  /** The standard nodes, expansions and libraries. */
  public static final Palette PALETTE =
      new Palette(handlers(), standIn -> (node, out) -> StandInNodes.compile(node, out, standIn))
          .with(Expansions.standard(), List.of(), StandardLibraries.all());

  private final Map<String, Palette.Handler> handlers = new HashMap<>();

  private StandardNodes() {}

  private static Map<String, Palette.Handler> handlers() {
    StandardNodes all = new StandardNodes();
    all.node(EntryNodes::entry, "FunctionEntry", "Event", "CustomEvent");
    all.node(EntryNodes::result, "FunctionResult");
    all.node(
        CallNodes::call,
        "CallFunction",
        "CallArrayFunction",
        "CommutativeAssociativeBinaryOperator",
        "PromotableOperator");
    all.node(CallNodes::parent, "CallParentFunction");
    all.node(CallNodes::message, "Message");
    all.node(VariableNodes::get, "VariableGet");
    all.node(VariableNodes::set, "VariableSet");
    all.node(VariableNodes::setByReference, "VariableSetRef", "AssignmentStatement");
    all.node(VariableNodes::temporary, "TemporaryVariable");
    all.macro(
        VariableNodes::step,
        "IncrementInt",
        "DecrementInt",
        "IncrementFloat",
        "DecrementFloat",
        "NegateFloat",
        "NegateInt");
    all.node(FlowNodes::branch, "IfThenElse");
    all.node(FlowNodes::sequence, "ExecutionSequence");
    all.node(FlowNodes::switchOn, "SwitchInteger", "SwitchString", "SwitchName", "SwitchEnum");
    all.node(FlowNodes::select, "Select");
    all.macro(FlowNodes::isValid, "IsValid");
    all.macro(LoopNodes::forLoop, "ForLoop", "ForLoopWithBreak");
    all.macro(LoopNodes::forEach, "ForEachLoop", "ForEachLoopWithBreak");
    all.macro(LoopNodes::reverseForEach, "ReverseForEachLoop");
    all.macro(LoopNodes::whileLoop, "WhileLoop");
    all.node(LoopNodes::forEachEntry, "ForEachElementInEnum");
    all.macro(StatefulNodes::doOnce, "DoOnce");
    all.macro(StatefulNodes::doN, "Do N");
    all.macro(StatefulNodes::flipFlop, "FlipFlop");
    all.macro(StatefulNodes::gate, "Gate");
    all.node(StatefulNodes::multiGate, "MultiGate");
    all.node(LatentNodes::timeline, "Timeline");
    all.node(StructNodes::make, "MakeStruct");
    all.node(StructNodes::split, "BreakStruct");
    all.node(StructNodes::setFields, "SetFieldsInStruct");
    all.node(ValueNodes::makeContainer, "MakeArray", "MakeSet", "MakeMap");
    all.node(ValueNodes::arrayItem, "GetArrayItem");
    all.handlers.put("Plinth_ArrayElement", ValueNodes::arrayItem);
    all.node(ValueNodes::formatText, "FormatText");
    all.node(ValueNodes::enumEquality, "EnumEquality", "EnumInequality");
    all.node(ValueNodes::pass, "EnumLiteral", "CastByteToEnum");
    all.node(ValueNodes::enumName, "GetEnumeratorName", "GetEnumeratorNameAsString");
    all.node(ValueNodes::enumSize, "GetNumEnumEntries");
    all.node(ObjectNodes::self, "Self");
    all.node(ObjectNodes::cast, "DynamicCast", "ClassDynamicCast");
    all.node(ObjectNodes::spawn, "SpawnActorFromClass", "GenericCreateObject");
    all.node(ObjectNodes::createDelegate, "CreateDelegate");
    all.node(
        ObjectNodes::dispatcher,
        "CallDelegate",
        "AddDelegate",
        "AssignDelegate",
        "RemoveDelegate",
        "ClearDelegate");
    return all.handlers;
  }

  private void node(Palette.Handler handler, String... names) {
    Arrays.stream(names).forEach(name -> handlers.put("K2Node_" + name, handler));
  }

  private void macro(Palette.Handler handler, String... names) {
    Arrays.stream(names).forEach(name -> handlers.put("Macro:" + name, handler));
  }
}
