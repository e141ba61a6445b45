-- +goose Up

-- The one row says that a cutover has begun. From then on the stages' owners hold, whatever the configuration says.
CREATE TABLE cutover (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    since  date NOT NULL
);

CREATE TABLE handovers (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    stage    text NOT NULL,
    owner    text NOT NULL,
    from_day date NOT NULL,
    forced   boolean NOT NULL,
    who      text NOT NULL,
    reason   text NOT NULL CHECK (reason <> ''),
    at       timestamptz NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON handovers EXECUTE FUNCTION refuse_change();

-- What tieout would have done on a day, kept from before the old batch's withdrawals changed the books.
CREATE TABLE shadow_plans (
    day  date PRIMARY KEY,
    plan jsonb NOT NULL
);

CREATE TABLE comparisons (
    stage       text NOT NULL,
    day         date NOT NULL,
    rows        integer NOT NULL,
    differences jsonb NOT NULL,
    excused     boolean NOT NULL,
    -- Every one of the day's withdrawals is in the books.
    taken_in    boolean NOT NULL,
    compared_at timestamptz NOT NULL,
    PRIMARY KEY (stage, day)
);

CREATE TABLE old_withdrawals (
    day        date NOT NULL,
    advance_id text COLLATE "C" NOT NULL,
    position   integer NOT NULL,
    amount     bigint NOT NULL,
    outcome    text NOT NULL,
    reference  text NOT NULL,
    PRIMARY KEY (day, advance_id, position)
);

-- The outcomes that the old batch has been given. Each final one goes out once.
CREATE TABLE exported_days (day date PRIMARY KEY);
CREATE TABLE exported_outcomes (
    day       date NOT NULL REFERENCES exported_days,
    reference text COLLATE "C" NOT NULL REFERENCES withdrawals,
    outcome   text NOT NULL,
    amount    bigint NOT NULL,
    -- A withdrawal that has been corrected has a new outcome to tell.
    corrections integer NOT NULL,
    PRIMARY KEY (day, reference, outcome)
);
CREATE UNIQUE INDEX exported_once ON exported_outcomes (reference, outcome, corrections) WHERE outcome <> 'unclear';
