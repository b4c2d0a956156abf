package dev.ritualist.cli;

/** Why a command cannot go on, in one sentence for whoever ran it. */
final class Stop extends RuntimeException {
    Stop(String sentence) {
        super(sentence, null, false, false);
    }
}
