package dev.ritualist.rules;

/**
 * Anything that a seat can submit. It is a record whose name, in camel case, is the protocol's {@code action} and
 * whose components are its fields. A component is required unless it is nullable.
 */
public interface Action {}
