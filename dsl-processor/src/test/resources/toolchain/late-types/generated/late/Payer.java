package late;

public class Payer {
    public String getName() {
        return "payer";
    }
}
