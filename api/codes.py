"""Every error code, its HTTP status and what it means. Once published, a code keeps both."""

CODES: dict[int, dict[str, str]] = {
    400: {
        "bad_json": "The body is not a JSON object.",
        "malformed_request": "The request is not well-formed HTTP.",
        "too_deep": "The body is nested too deeply.",
    },
    401: {
        "api_key_required": "This server opens games only for callers with one of its API keys.",
        "bad_ticket": "The ticket is not one of this game's, or its token has been retired.",
        "bad_token": "The token is not one of this game's or a player's, or has been retired.",
        "ticket_expired": "The ticket has expired.",
        "token_required": "A spectator cannot do this.",
    },
    403: {
        "bad_invite": "The invite is not one of this game's, or has been used.",
        "invite_required": "The game is unlisted.",
        "not_yours": "The token does not hold the seat or the role that this takes.",
    },
    404: {
        "no_such_game": "No game has this id.",
        "no_such_record": "The game has no record with this number.",
        "no_such_ruleset": "No ruleset has this id.",
        "no_such_webhook": "The player has no webhook with this id.",
        "not_found": "Nothing is at this path.",
    },
    405: {"method_not_allowed": "The path takes other methods, which `Allow` lists."},
    409: {
        "already_seated": "The player has a seat in this game already.",
        "already_started": "A seat can be left only before the game starts.",
        "diverged": "The rules disagree with the log, and the game must be rewound before it can go on.",
        "game_finished": "Nothing can be added to a finished game.",
        "game_full": "Every seat is taken.",
        "illegal": "The rules do not allow it now. `rule` names the rule, where one applies.",
        "limit_reached": "The seat has used up its undo requests, disputes, pauses or a budget.",
        "not_asked": "The command answers no question that is open for this seat.",
        "not_finished": "Forks and rematches start from a finished game.",
        "not_paused": "There is nothing to resume.",
        "not_playing": "The game is waiting, paused or closing.",
        "nothing_to_undo": "No move has been made since that record.",
        "prompt_closed": "The prompt is no longer open. `record` is the record that closed it.",
        "prompt_parked": "The prompt is set aside until another question has been answered.",
        "record_limit": "The game's log has no room for this.",
        "seat_taken": "Somebody is in that seat.",
        "too_late": "A clock ran out first.",
        "too_many_webhooks": "The player has as many webhooks as there may be.",
        "vote_open": "Another request is being voted on.",
    },
    413: {"body_too_large": "The body is over the limit."},
    422: {
        "ambiguous": "Several seats or prompts fit. Give `as` or `prompt`.",
        "idempotency_key_reused": "The Idempotency-Key was used for a different request.",
        "invalid": "A field is missing, unknown or impossible. `errors` names each, where it can.",
        "origin_not_allowed": "The server's operator has not listed the webhook's origin.",
        "unknown_command": "The game has no such command.",
        "unknown_ruleset": "This server has no such ruleset, or no such version of it.",
        "unreadable_export": "The body is not an export. `detail` names the cause and the line.",
        "weak_idempotency_key": "The reply holds tokens, and the Idempotency-Key could be guessed.",
    },
    429: {
        "rate_limited": "A rate is over the limit that `limit` names.",
        "too_many_audits": "This process is busy with other audits.",
        "too_many_streams": "Too many streams and long polls are open.",
    },
    500: {"internal_error": "A fault in the server. Its log has the details, under `request_id`."},
    503: {
        "outcome_unknown": "The command may have been taken. Repeat it with the same Idempotency-Key.",
        "unavailable": "The store is down, full or read-only. Nothing has changed.",
        "unhealthy": "A part of the installation is not working.",
    },
}

STATUS_OF = {code: status for status, codes in CODES.items() for code in codes}
