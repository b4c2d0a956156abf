package dev.ritualist.session;

import dev.ritualist.rules.Refusal;

/** Something for a session to do in its turn. */
public interface Request {
    String session();

    /** May throw {@link Refused}. */
    void serve(Desk desk);

    /** Tells the sender that it was not done. */
    void refuse(Desk desk, Refusal refusal);
}
