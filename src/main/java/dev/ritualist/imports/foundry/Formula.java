package dev.ritualist.imports.foundry;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Pool;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The arithmetic in Foundry's modifiers and rules, such as {@code 1 + floor(@actor.level / 2)}. */
public final class Formula {
    private static final int LONGEST = 500;
    private static final Pattern TOKEN = Pattern.compile("\\d+(?:\\.\\d+)?|@[\\w.]+|[A-Za-z][\\w.]*|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();
    private final Map<String, Integer> values;

    private Formula(String text, Map<String, Integer> values) {
        TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
        this.values = values;
    }

    /** Rounded down. It is empty if it rolls dice, or names anything that is not among the {@code values}. */
    public static OptionalInt of(JsonNode formula, Map<String, Integer> values) {
        String text = formula.asText();
        if (text.length() > LONGEST) {
            return OptionalInt.empty();
        }
        Formula reading = new Formula(text, values);
        try {
            double value = reading.sum();
            return reading.tokens.isEmpty() && Math.abs(value) <= Pool.MOST
                    ? OptionalInt.of((int) Math.floor(value))
                    : OptionalInt.empty();
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return OptionalInt.empty();
        }
    }

    private double sum() {
        double sum = product();
        while ("+".equals(tokens.peek()) || "-".equals(tokens.peek())) {
            sum += product();
        }
        return sum;
    }

    private double product() {
        double product = term();
        while ("*".equals(tokens.peek()) || "/".equals(tokens.peek())) {
            product = tokens.pop().equals("*") ? product * term() : product / term();
        }
        return product;
    }

    private double term() {
        if (take("-")) {
            return -term();
        }
        if (take("+")) {
            return term();
        }
        if ("(".equals(tokens.peek())) {
            return arguments().get(0);
        }
        String token = requireNonNullElse(tokens.poll(), "");
        if (values.containsKey(token)) {
            return values.get(token);
        }
        return "(".equals(tokens.peek()) ? call(token, arguments()) : Double.parseDouble(token);
    }

    private List<Double> arguments() {
        List<Double> arguments = new ArrayList<>();
        tokens.pop();
        do {
            arguments.add(sum());
        } while (take(","));
        if (!take(")")) {
            throw new IllegalArgumentException("Unclosed");
        }
        return arguments;
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }

    /** A {@code when} that does not hold is not a number, which {@code match} passes over. */
    private static double call(String function, List<Double> given) {
        double first = given.get(0);
        return switch (function.replace("Math.", "")) {
            case "floor" -> Math.floor(first);
            case "ceil" -> Math.ceil(first);
            case "abs" -> Math.abs(first);
            case "min" -> Collections.min(given);
            case "max" -> Collections.max(given);
            case "clamp", "clamped" -> Math.min(Math.max(first, given.get(1)), given.get(2));
            case "eq" -> truth(first == given.get(1));
            case "gt" -> truth(first > given.get(1));
            case "gte" -> truth(first >= given.get(1));
            case "lt" -> truth(first < given.get(1));
            case "lte" -> truth(first <= given.get(1));
            case "btwn" -> truth(first >= given.get(1) && first <= given.get(2));
            case "ternary" -> given.get(first != 0 ? 1 : 2);
            case "when" -> first != 0 ? given.get(1) : Double.NaN;
            case "match" ->
                given.stream().filter(each -> !each.isNaN()).findFirst().orElse(0.0);
            case "lookupRange" -> lookUp(given);
            default -> throw new IllegalArgumentException(function);
        };
    }

    /** A value, the result below all thresholds, and then each threshold with its result. */
    private static double lookUp(List<Double> given) {
        double result = given.get(1);
        for (int at = 2; at < given.size() && given.get(0) >= given.get(at); at += 2) {
            result = given.get(at + 1);
        }
        return result;
    }

    private static double truth(boolean holds) {
        return holds ? 1 : 0;
    }
}
