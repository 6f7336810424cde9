package late;

public final class Limits {
    public static final int RETRIES = 7;
    public static final String PAUSE = "3s";
}
