// A stone (mode 0) or a disc (mode 1) of radius data.x, lit from the top left.
void main() {
    vec2 at = place / data.x;
    float away = length(at);
    vec3 shade;
    if (mode < 0.5) {
        // A flattened dome. A dark stone shows its shape by its gleam, a pale one by its shade.
        vec3 facing = normalize(vec3(at, 0.25 + sqrt(max(1.0 - away * away, 0.0))));
        float lit = dot(facing, normalize(vec3(-0.45, -0.6, 0.9)));
        float gleam = max(dot(facing, normalize(vec3(-0.27, -0.36, 1.0))), 0.0);
        float darkness = 1.0 - colour.g;
        shade = colour.rgb * (0.74 + 0.28 * lit);
        shade += darkness * (0.12 * pow(gleam, 5.0) + 0.2 * pow(gleam, 30.0)) + 0.04 * pow(gleam, 14.0);
        shade *= 1.0 - 0.16 * smoothstep(0.88, 1.0, away);
    } else {
        // A raised rim round a sunken face.
        float towards = dot(at, vec2(-0.6, -0.8)) / max(away, 0.001);
        float inner = smoothstep(0.62, 0.69, away) - smoothstep(0.69, 0.76, away);
        float outer = smoothstep(0.84, 1.0, away);
        float face = 1.0 - smoothstep(0.66, 0.72, away);
        shade = colour.rgb * (1.0 - 0.05 * at.y - 0.06 * face + towards * (0.1 * outer - 0.2 * inner));
    }
    gl_FragColor = vec4(shade, colour.a * coverage((away - 1.0) * data.x));
}
