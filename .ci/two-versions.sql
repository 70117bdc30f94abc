-- Mixes the functions of the bundle, examples/my-functions and examples/scala-function in one plan.
CREATE TEMPORARY FUNCTION initials AS 'com.example.initials.InitialsUDF';
CREATE TABLE scores (name string, grades string, score bigint) STORED AS ORC;
INSERT INTO scores VALUES ('Ada Lovelace', 'ab', 250), ('Betty Holberton', 'b', 41);

SET hive.explain.user=false;
EXPLAIN SELECT rescale(rank_position(score, 1)) FROM scores;

SELECT letter, spread(score), group_concat(score, ',', score), max(initials(name))
FROM (SELECT name, grades, rescale(rank_position(score, 1)) AS score FROM scores) rescaled
LATERAL VIEW explode_chars(grades) chars
GROUP BY letter
ORDER BY letter;
