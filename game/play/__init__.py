"""A level being played: frames turned into ticks, attempts and retries."""
