"""What an OpenAPI document promises, as a set of sentences that a later document must still contain."""

SCHEMAS = "#/components/schemas/"


def promises(spec):
    found = {f"security scheme {name}" for name in spec["components"]["securitySchemes"]}
    for name, operation in operations(spec).items():
        found.update(_operation(spec, name, operation))
    for name, schema in spec["components"]["schemas"].items():
        found.update(_schema(name, schema))
    for name, schema in _reached(spec, "responses").items():
        found.update(f"{name}.{field} is always sent" for field in schema.get("required", ()))
    return found


def demands(spec):
    """For each operation and each schema of a request, what a caller must supply."""
    found = {name: set(each.get("required", ())) for name, each in _reached(spec, "requestBody").items()}
    for name, operation in operations(spec).items():
        parameters = (_resolved(spec, each) for each in operation.get("parameters", ()))
        found[name] = {each["name"] for each in parameters if each.get("required")}
        found[name] |= {"a body"} if operation.get("requestBody", {}).get("required") else set()
    return found


def operations(spec):
    paths = spec["paths"].items()
    return {f"{method.upper()} {path}": each for path, methods in paths for method, each in methods.items()}


def _operation(spec, name, operation):
    yield f"{name} is {operation['operationId']}, under {operation['tags'][0]}"
    yield from (f"{name} is open to {sorted(each)}" for each in operation.get("security") or [{}])
    for parameter in (_resolved(spec, each) for each in operation.get("parameters", ())):
        yield from _schema(f"{name} {parameter['in']} {parameter['name']}", parameter["schema"])
    for part, message in {"request": operation.get("requestBody", {}), **operation["responses"]}.items():
        message = _resolved(spec, message)
        yield from [f"{name} {part}"] * bool(message)
        yield from (f"{name} {part} header {header}" for header in message.get("headers", ()))
        for media, content in message.get("content", {}).items():
            yield from _schema(f"{name} {part} {media}", content.get("schema", {}))


def _schema(place, schema):
    """The members of a union all speak of the same place, so that it may gain some."""
    yield place
    if not isinstance(schema, dict):
        return
    types = schema.get("type", [])
    yield from (f"{place} may be any {each}" for each in ([types] if isinstance(types, str) else types))
    yield from (f"{place} may be {each!r}" for each in schema.get("enum", ()))
    yield from (f"{place} may be {schema[key]!r}" for key in ("const", "$ref") if key in schema)
    for tag, target in schema.get("discriminator", {}).get("mapping", {}).items():
        yield f"{place} tagged {tag} is {target}"
    for member in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        yield from _schema(place, member)
    for field, inner in (*schema.get("properties", {}).items(), *enumerate(schema.get("prefixItems", ()))):
        yield from _schema(f"{place}.{field}", inner)
    for key in ("items", "additionalProperties"):
        if schema.get(key):
            yield from _schema(f"{place}[]", schema[key])


def _resolved(spec, part):
    if "$ref" not in part:
        return part
    _, _, section, name = part["$ref"].split("/")
    return spec["components"][section][name]


def _reached(spec, side):
    """The named schemas that are used on that side of any operation."""
    found, waiting = {}, [operation.get(side) for operation in operations(spec).values()]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            waiting += part.values()
            if isinstance(target := part.get("$ref"), str) and target not in found:
                found[target] = _resolved(spec, part)
                waiting.append(found[target])
    return {
        target.removeprefix(SCHEMAS): each for target, each in found.items() if target.startswith(SCHEMAS)
    }
