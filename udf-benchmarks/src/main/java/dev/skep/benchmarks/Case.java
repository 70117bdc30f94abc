package dev.skep.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A call of a Skep function, its peers, and the rows that all of them get.
 *
 * <pre>
 * Case.of("remove_spaces(s)", "30 B")
 *     .column("s", "string", random -> Data.words(random, 30))
 *     .peer("Hive", "replace(s, ' ', '')")
 *     .peer("plain UDF", "f(s)", PlainRemoveSpaces.class)
 * </pre>
 */
public final class Case {
  /** A column and how to make its values: plain Java, with a List for an array or a struct. */
  record Column(String name, String type, Function<Random, @Nullable Object> values) {}

  /**
   * One way to get the result.
   *
   * @param sql a scalar expression, or a call of an aggregate or a table function
   * @param finish for an aggregate, an expression of its result {@code r}
   * @param classes the functions that {@code sql} names {@code f}, {@code g} and so on
   */
  record Side(String label, String sql, String finish, List<Class<?>> classes) {}

  final String function;
  final String input;
  final List<Column> columns = new ArrayList<>();

  /** Skep comes first. */
  final List<Side> sides = new ArrayList<>();

  int rows = 4096;
  int groups = 16;
  double tolerance = 1e-9;
  UnaryOperator<Object> normalizer = UnaryOperator.identity();

  /** The same case on ten times the input. */
  @Nullable Case tenfold;

  private Case(String call, String input) {
    this.function = call.substring(0, call.indexOf('('));
    this.input = input;
    sides.add(new Side("Skep", Sql.SKEP_PREFIX + call, "r", List.of()));
  }

  /** {@code call} starts with the Skep function, and {@code input} describes the rows briefly. */
  public static Case of(String call, String input) {
    return new Case(call, input);
  }

  /** A large case, whose {@code size} the scaling run multiplies by ten. */
  public static Case growing(int size, IntFunction<Case> ofSize) {
    Case large = ofSize.apply(size);
    large.tenfold = ofSize.apply(10 * size);
    return large;
  }

  public Case column(String name, String type, Function<Random, @Nullable Object> values) {
    columns.add(new Column(name, type, values));
    return this;
  }

  /** Adds a peer. Its SQL calls the classes, if any, {@code f}, {@code g} and so on. */
  public Case peer(String label, String sql, Class<?>... classes) {
    sides.add(new Side(label, sql, "r", List.of(classes)));
    return this;
  }

  /** Passes the result {@code r} of the latest aggregate through an expression. */
  public Case then(String finish) {
    Side side = sides.remove(sides.size() - 1);
    sides.add(new Side(side.label(), side.sql(), finish, side.classes()));
    return this;
  }

  public Case rows(int rows) {
    this.rows = rows;
    return this;
  }

  /** The number of groups among which an aggregate's rows are dealt. */
  public Case groups(int groups) {
    this.groups = groups;
    return this;
  }

  /** The relative difference allowed between the sides' numbers. */
  public Case tolerance(double tolerance) {
    this.tolerance = tolerance;
    return this;
  }

  /** Rewrites each result other than NULL before the sides are compared, such as by sorting it. */
  public Case comparing(UnaryOperator<Object> normalizer) {
    this.normalizer = normalizer;
    return this;
  }

  @Override
  public String toString() {
    return function + " (" + input + ")";
  }
}
