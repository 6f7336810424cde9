CREATE TABLE IF NOT EXISTS ledger (
  reference TEXT PRIMARY KEY,
  account   TEXT NOT NULL,
  cents     BIGINT NOT NULL
);
