-- From `records` and `attempts` to the tables that the report's queries read.

CREATE MACRO population(mode, assists) AS CASE
    WHEN mode = 'bot' THEN 'bots'
    WHEN len(assists) > 0 THEN 'assisted'
    WHEN mode = 'practice' THEN 'practice'
    ELSE 'ordinary' END;

-- One number that puts a tester's records in order.
CREATE MACRO turn(utc, seq) AS epoch_ms(utc) * 1048576 + seq % 1048576;

-- Text from a stranger, cut to a length that a page can hold.
CREATE MACRO brief(text) AS regexp_replace(left(text, 120), '\p{Cc}', ' ', 'g');

CREATE TABLE versions AS
SELECT row_number() OVER (ORDER BY population, level, level_hash)::INTEGER AS version, *
FROM (
    SELECT population(mode, assists) AS population, level, level_hash,
        arg_max(coalesce(level_name, level), utc) AS name
    FROM attempts GROUP BY ALL
);

-- Leaving the game is no failure, so such an attempt is not `counted`, unless the ball was lost.
CREATE TABLE plays AS
SELECT version, tester, turn(utc, seq) AS turn, course, round, level_number, course_levels,
    finished_course, coalesce(device, 'unknown') AS device, cause, seconds, fresh, sections,
    holds_artifact, part, mover, rest_x, rest_y, leads_to IS NOT NULL AS warped,
    outcome = 'goal' AS cleared,
    outcome = 'fall' OR outcome IN ('retry', 'quit') AND fell IS TRUE AS lost,
    if(lost, 'fall', outcome) AS ending,
    outcome != 'quit' OR fell IS TRUE AS counted
FROM attempts a JOIN versions v
    ON v.population = population(a.mode, a.assists) AND v.level = a.level
    AND v.level_hash = a.level_hash;

-- A player's way through one course of one round, level by level. They stopped at the last level
-- that was new to them, unless they ever finished the course or left by a special goal.
CREATE TABLE legs AS
WITH played AS (
    SELECT tester, course, round, version, population, level,
        min(turn) AS first_turn, max(turn) AS last_turn,
        arg_max(level_number, turn) AS level_number, max(course_levels) AS course_levels,
        bool_or(warped) AS warped, bool_or(finished_course) AS finished
    FROM plays JOIN versions USING (version)
    WHERE course IS NOT NULL AND level_number BETWEEN 1 AND course_levels AND course_levels <= 1000
        AND population IN ('ordinary', 'bots')
    GROUP BY ALL
), met AS (
    SELECT *, min(first_turn) OVER (PARTITION BY tester, course, round, level) AS met FROM played
)
SELECT *, NOT finished AND NOT warped AND 1 = row_number() OVER (
    PARTITION BY tester, course, round ORDER BY met DESC, last_turn DESC) AS stopped
FROM met;

-- All that one player did on one version of a level.
CREATE TABLE stays AS
WITH totals AS (
    SELECT version, tester, min(turn) AS first_turn, min(turn) FILTER (cleared) AS first_clear,
        count(*) FILTER (counted) AS tries, count(*) FILTER (cleared) AS clears,
        bool_or(cleared AND holds_artifact IS TRUE) AS artifact
    FROM plays GROUP BY ALL
), needed AS (
    SELECT version, tester, count(*) AS tries_to_clear
    FROM plays JOIN totals USING (version, tester) WHERE counted AND turn <= first_clear
    GROUP BY ALL
), stops AS (
    -- Getting past it in another round is coming back.
    SELECT version, tester, bool_and(stopped) AS stopped
    FROM legs WHERE population = 'ordinary' GROUP BY ALL
)
SELECT totals.*, tries_to_clear, stopped,
    level_hash != arg_min(level_hash, first_turn) OVER (PARTITION BY tester, level) AS came_back
FROM totals JOIN versions USING (version)
    LEFT JOIN needed USING (version, tester) LEFT JOIN stops USING (version, tester);
