package dev.skep.benchmarks;

import dev.skep.embedded.FunctionEntry;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.parse.UnparseTranslator;
import org.apache.hadoop.hive.ql.parse.type.ExprNodeTypeCheck;
import org.apache.hadoop.hive.ql.parse.type.TypeCheckCtx;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL expression, compiled by Hive's own parser and type checker. */
final class Sql {
  /** Hive's row-mode evaluator, and the inspector of its results. */
  record Evaluator(ExprNodeEvaluator<?> expression, ObjectInspector inspector) {
    Object evaluate(Object[] row) throws HiveException {
      return expression.evaluate(row);
    }
  }

  /** Keeps Skep's functions apart from built-ins of the same name. */
  static final String SKEP_PREFIX = "skep_";

  static final HiveConf CONF = new HiveConf();

  private static final SessionState SESSION = new SessionState(CONF);
  private static final Map<String, Class<?>> SKEP_FUNCTIONS = skepFunctions();

  private final ASTNode tree;

  private Sql(ASTNode tree) {
    this.tree = tree;
  }

  /** {@code classes} become the functions {@code f}, {@code g} and so on. */
  static Sql parse(String sql, List<Class<?>> classes) throws HiveException {
    SessionState.setCurrentSessionState(SESSION);
    SKEP_FUNCTIONS.forEach(
        (name, type) -> {
          if (sql.contains(name + "(")) {
            FunctionRegistry.registerTemporaryUDF(name, type);
          }
        });
    for (int i = 0; i < classes.size(); i++) {
      FunctionRegistry.registerTemporaryUDF(Character.toString('f' + i), classes.get(i));
    }
    try {
      return new Sql(new ParseDriver().parseExpression(sql));
    } catch (ParseException e) {
      throw new HiveException("cannot parse " + sql, e);
    }
  }

  static Set<String> skepFunctionNames() {
    return SKEP_FUNCTIONS.keySet().stream()
        .map(name -> name.substring(SKEP_PREFIX.length()))
        .collect(Collectors.toSet());
  }

  /** The function that the whole expression calls, or null if it is an operator or a cast. */
  @Nullable FunctionInfo function() throws HiveException {
    boolean isCall =
        tree.getType() == HiveParser.TOK_FUNCTION
            && tree.getChild(0).getType() == HiveParser.Identifier;
    return isCall ? FunctionRegistry.getFunctionInfo(tree.getChild(0).getText()) : null;
  }

  List<Sql> arguments() {
    return tree.getChildren().stream().skip(1).map(child -> new Sql((ASTNode) child)).toList();
  }

  ExprNodeDesc compile(Rows rows) throws HiveException {
    RowResolver columns = new RowResolver();
    for (int i = 0; i < rows.names().size(); i++) {
      String name = rows.names().get(i);
      columns.put("t", name, new ColumnInfo(name, rows.types().get(i), "t", false));
    }
    TypeCheckCtx context = new TypeCheckCtx(columns, false, /* foldExpr= */ true);
    context.setUnparseTranslator(new UnparseTranslator(CONF));
    ExprNodeDesc expression = ExprNodeTypeCheck.genExprNode(tree, context).get(tree);
    if (expression == null) {
      throw new HiveException(context.getError());
    }
    return expression;
  }

  Evaluator evaluator(Rows rows) throws HiveException {
    return evaluator(rows, rows.inspector());
  }

  Evaluator evaluator(Rows rows, StructObjectInspector inspector) throws HiveException {
    ExprNodeEvaluator<?> evaluator = ExprNodeEvaluatorFactory.get(compile(rows), CONF);
    return new Evaluator(evaluator, evaluator.initialize(inspector));
  }

  private static Map<String, Class<?>> skepFunctions() {
    Map<String, Class<?>> functions = new HashMap<>();
    try {
      for (FunctionEntry entry : FunctionEntry.onClassPath(Sql.class.getClassLoader())) {
        functions.put(SKEP_PREFIX + entry.name(), Class.forName(entry.className()));
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("cannot load Skep's functions", e);
    }
    return functions;
  }
}
