# From the repository's root: docker build -f deploy/Dockerfile -t pegroom .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
# What the built command needs, at the lockfile's versions.
WORKDIR /app
RUN cp -r /source/dist /source/package.json /source/pnpm-lock.yaml /source/pnpm-workspace.yaml . \
  && npx -y pnpm@10.34.10 install --prod --frozen-lockfile --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/pegroom.js /usr/local/bin/pegroom && chmod +x /app/dist/pegroom.js \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production PEGROOM_DATA=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PEGROOM_PORT || process.env.PORT || 3000}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["pegroom"]
CMD ["serve"]
