package dev.ritualist.rules;

import static java.util.Objects.requireNonNull;

/** A refusal on its way out. It is an answer and not a fault, so it has no stack trace. */
public final class Refused extends RuntimeException {
    private final String code;

    public Refused(String code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    public Refusal refusal() {
        return new Refusal(code, requireNonNull(getMessage()));
    }
}
