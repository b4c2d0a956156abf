package dev.ritualist.rules;

/**
 * Something that happened, as a record of facts and never prose. Its name and components are the journal's format:
 * rename neither, and make a new component nullable.
 */
public interface Happening {
    /** Its line in this reader's log. Nothing reaches a seat but what is put in the line. */
    Line tell(Reader reader);
}
