// A wooden board: data is its half size and corner radius.
void main() {
    vec2 across = place / max(data.x, data.y);
    vec3 wood = texture2D(Texture, 0.5 + 0.5 * across).rgb;
    float gap = box_distance(place, data.xy, data.z);
    float lamp = 1.02 - 0.035 * (across.x + across.y) - 0.03 * dot(across, across);
    // The edge catches the light at the top and falls into shade at the bottom.
    float edge = clamp(1.0 + gap / (0.4 * data.z + 1.0), 0.0, 1.0);
    float bevel = edge * (place.y > data.y - data.z ? -0.22 : place.y < data.z - data.y ? 0.14 : -0.08);
    gl_FragColor = vec4(wood * (lamp + bevel), coverage(gap));
}
