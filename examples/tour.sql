-- A tour of Skep's three kinds of function. Run it with: skep sql -f examples/tour.sql
-- skep.home is Skep's own folder, so the tour finds its files from any folder.

CREATE TABLE searches (user_id string, query string, hit_rank int, page int, tags string)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH "${system:skep.home}/examples/searches.txt" INTO TABLE searches;

CREATE TABLE people (user_id string, name string, birthday string, profile string, settings string)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '|';
LOAD DATA LOCAL INPATH "${system:skep.home}/examples/people.txt" INTO TABLE people;

-- Scalar functions. Each birthday is spelled another way.
SELECT initial_upper(name) AS name, birthday, zodiac(birthday) AS sign, zodiac(birthday, 'zh') AS `星座`
FROM people;

SELECT remove_spaces(query) AS query, rank_position(hit_rank, page) AS position,
       calc(hit_rank, page, '/') AS rank_per_page
FROM searches;

-- Aggregates.
SELECT user_id,
       group_concat(query, ' > ', rank_position(hit_rank, page)) AS queries,
       json_object_agg(query, page) AS pages
FROM searches
GROUP BY user_id
ORDER BY user_id;

SELECT json_collect(settings) AS all_settings FROM people;

-- Table functions.
SELECT user_id, p.name, p.age
FROM people LATERAL VIEW split_map(profile) p AS name, age;

SELECT t.key, t.value, count(*) AS searches
FROM searches LATERAL VIEW explode_kv(tags) t
GROUP BY t.key, t.value
ORDER BY t.key, t.value;
