package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Settings;
import java.util.List;

/** The table's settings for this game. */
public record HouseRules(boolean secondaryResultsStack, boolean spellPoints, boolean castingFatigue) {
    private static final Setting STACK = Setting.toggle(
            "secondaryResultsStack",
            "Secondary results stack",
            "Every bonus and penalty from a ritual's secondary checks is added up. Otherwise only the best and the worst count.",
            false);
    private static final Setting POINTS = Setting.toggle(
            "spellPoints",
            "Spell points",
            "Clerics, sorcerers, wizards and casting archetypes use spell points in place of slots.",
            false);
    private static final Setting FATIGUE = Setting.toggle(
            "castingFatigue",
            "Casting fatigue",
            "With spell points, the GM is asked about a Fortitude save once someone has cast 5 spell ranks per level in an hour.",
            true);
    public static final List<Setting> SETTINGS = List.of(STACK, POINTS, FATIGUE);

    public static HouseRules of(Settings settings) {
        return new HouseRules(settings.isOn(STACK), settings.isOn(POINTS), settings.isOn(FATIGUE));
    }
}
