package dev.skep.testkit.driver;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.util.ReflectionUtils;

/** A call site: a function, its arguments, and how an engine treats them. Immutable. */
public final class Call {
  private final Class<?> function;
  private final Kind kind;
  private final List<Argument> arguments;
  private final List<Argument> planned;
  private final List<Form> forms;
  private final EnumSet<Handling> handling;

  private Call(
      Class<?> function,
      List<Argument> arguments,
      List<Argument> planned,
      List<Form> forms,
      EnumSet<Handling> handling) {
    this.function = function;
    this.kind =
        Kind.of(function)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        function.getName()
                            + " is no Hive function. For one written with Skep, name the generated class,"
                            + " which ends in UDF, UDAF or UDTF."));
    this.arguments = Collections.unmodifiableList(new ArrayList<>(arguments));
    this.planned = new ArrayList<>(planned);
    this.forms = forms;
    this.handling = handling;
  }

  /** The gentlest call: fresh Writables, on an instance that is initialized once. */
  public static Call of(Class<?> function, List<Argument> arguments) {
    return new Call(
        function,
        arguments,
        arguments,
        Collections.singletonList(Form.WRITABLE),
        EnumSet.noneOf(Handling.class));
  }

  public static Call of(Class<?> function, Argument... arguments) {
    return of(function, Arrays.asList(arguments));
  }

  /** A call on columns of the given types, as a task sees it. */
  static Call inTask(Class<?> function, String... columnTypes) {
    return of(function, Arrays.stream(columnTypes).map(Argument::column).collect(toList()))
        .in(Form.REUSED)
        .with(Handling.SHIPPED);
  }

  /** Gives the arguments these forms, starting over if there are more arguments than forms. */
  public Call in(Form first, Form... others) {
    List<Form> all = new ArrayList<>(Arrays.asList(others));
    all.add(0, first);
    return new Call(function, arguments, planned, all, handling);
  }

  public Call with(Handling step) {
    EnumSet<Handling> all = EnumSet.copyOf(handling);
    all.add(step);
    return new Call(function, arguments, planned, forms, all);
  }

  public Call withArguments(List<Argument> replacements) {
    return new Call(function, replacements, replacements, forms, handling);
  }

  /** The planner first sees other arguments, as when a column is later found to be constant. */
  public Call plannedWith(List<Argument> earlier) {
    return new Call(function, arguments, earlier, forms, handling).with(Handling.REINITIALIZED);
  }

  public Class<?> function() {
    return function;
  }

  public Kind kind() {
    return kind;
  }

  public List<Argument> arguments() {
    return arguments;
  }

  /** The arguments that are not constant. A row holds one value for each. */
  public List<Argument> columns() {
    return arguments.stream().filter(argument -> !argument.isConstant()).collect(toList());
  }

  /** The rows that this call's forms can store. A text file has no way to write some values. */
  public List<List<Object>> storable(List<List<Object>> rows) {
    Inputs inputs = new Inputs(this);
    return rows.stream().filter(row -> inputs.canStore(row.toArray())).collect(toList());
  }

  Form form(int argument) {
    return forms.get(argument % forms.size());
  }

  boolean is(Handling step) {
    return handling.contains(step);
  }

  /** Whether the task gets an instance that the planner has already initialized. */
  boolean isPlannedFirst() {
    return is(Handling.SHIPPED) || is(Handling.CLONED) || is(Handling.REINITIALIZED);
  }

  /** The planner's view: standard Writable inspectors, whatever the table's format. */
  ObjectInspector[] plannerInspectors() {
    return new Inputs(of(function, planned)).inspectors();
  }

  <T> T newInstance(Class<T> base) {
    return base.cast(ReflectionUtils.newInstance(function, null));
  }

  void require(Kind expected) {
    if (kind != expected) {
      throw new IllegalArgumentException(
          function.getName() + " is of kind " + kind + ", not " + expected);
    }
  }

  @Override
  public String toString() {
    return arguments.stream()
        .map(Argument::toString)
        .collect(joining(", ", function.getSimpleName() + "(", ")"));
  }
}
