package shop;

public class Customer {
    public Address getAddress() {
        return new Address("Izmir");
    }
}
