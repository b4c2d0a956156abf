package dev.ritualist.systems.sf1e.script;

/** The actions that a script can call for. */
public enum StepAction {
    GATHER_POWER("Gather Power", true),
    INVOKE_ENTITY("Invoke Entity", false),
    OPEN_THE_WAY("Open the Way", true),
    PREPARE_THE_AREA("Prepare the Area", false),
    RELEASE_POWER("Release Power", true),
    SACRIFICE("Sacrifice", false),
    SHAPE_POWER("Shape Power", true),
    SPEAK_THE_NAME("Speak the Name", true),
    /** One of the GM's own, which the step names. */
    CUSTOM_ACTION("Custom Action", true);

    private final String title;
    private final boolean leaderOnly;

    StepAction(String title, boolean leaderOnly) {
        this.title = title;
        this.leaderOnly = leaderOnly;
    }

    public String title() {
        return title;
    }

    public boolean leaderOnly() {
        return leaderOnly;
    }
}
