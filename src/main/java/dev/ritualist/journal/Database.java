package dev.ritualist.journal;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Where a journal is kept, and the little that differs between one kind of database and another. */
public abstract sealed class Database permits Sqlite, Postgres {
    /** A journal has one {@code writer}, and its other connections only read. */
    abstract Connection connect(boolean writer) throws SQLException;

    /** Whether a connection can go on after a failure. If not, the next statement opens another. */
    abstract boolean survives(Connection connection) throws SQLException;

    /** Whether a connection that has lain unused is still there. */
    abstract boolean answers(Connection connection) throws SQLException;

    /** The statement that begins a transaction that will write. */
    abstract String begin();

    /** Makes the writes, within a transaction. */
    abstract void apply(Sql sql, List<Write> writes) throws SQLException;

    /** Upkeep that would otherwise fall to a commit. */
    void tidy(Sql sql) throws SQLException {}

    /** The version of the journal's format, or 0 if there is no journal yet. */
    abstract int format(Sql sql) throws SQLException;

    abstract void setFormat(Sql sql, int version) throws SQLException;

    /** Whether this process may be beside a running server, and so must not change the format. */
    abstract boolean onlyReads();

    /** Copies the journal as it is in this format, within the transaction that will upgrade it. */
    abstract void keepCopy(Sql sql, int format) throws SQLException;

    /** Runs once a new format is committed. */
    void upgraded(Sql sql) throws SQLException {}

    /** Keeps other processes from changing the tables until this transaction ends. */
    abstract void lockSchema(Sql sql) throws SQLException;

    /** A table's definition, which is written in SQLite's types. */
    abstract String inOwnTypes(String definition);
}
