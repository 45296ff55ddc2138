package dev.tickstate.debugger;

/** A request that cannot be met, with its HTTP status and a reason for the user. */
final class Refusal extends RuntimeException {
  static final int BAD_REQUEST = 400;
  static final int FORBIDDEN = 403;
  static final int NOT_FOUND = 404;
  static final int CONFLICT = 409;
  static final int UNAVAILABLE = 503;

  private static final long serialVersionUID = 1;

  final int status;

  Refusal(int status, String reason) {
    super(reason);
    this.status = status;
  }
}
