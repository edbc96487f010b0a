"use strict";exports.id=289,exports.ids=[289,865],exports.modules={1289:((e,t,n)=>{n.r(t),n.d(t,{init:()=>init});var r=n(6760),i=n(8815),a=n(3767),o=n(295),s=n(9860),c=n(2226),l=n(7357),u=n(2865),d=n(8687);function agreed({plans:e},t){let n=new Set(e.map(e=>e[t].value));return n.size===1?[...n][0]:void 0}function pinnedSettings({sides:{gold:e,predicted:t},grouping:n}){let fieldOf=e=>{let[{wrapper:t}]=e.plans,n=agreed(e,`field`);return e.chosen??(n!==void 0&&t!==void 0?`${t}[].${n}`:n)},r=[e,t].flatMap(e=>agreed(e,`id`)??[]),i={"gold-format":agreed(e,`format`),"gold-field":fieldOf(e),"predicted-format":agreed(t,`format`),"predicted-field":fieldOf(t),"id-field":[...new Set(r)].join(`, `)||void 0,unit:agreed(e,`unit`)===`word`?`word`:void 0,"group-by":n.value===`none`?void 0:n.value};return Object.fromEntries(Object.entries(i).filter(([,e])=>e!==void 0))}var f=n(8571),p=n(5644),m=n(3165),h=n(4500),g=n(5636);let jobName=e=>`seg-eval${e&&`-${e.replace(/\W+/g,`-`)}`}`,workflowText=({defaultBranch:e,directory:t,needsPredictionStep:n})=>`name: Segmentation

on:
  pull_request:
    # Adding or removing the accept-regression label runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(e)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  ${jobName(t)}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${n?`      - name: Make the predictions
        run: |
          echo "Replace this step with the one that writes your predictions." >&2
          exit 1
`:`      # If CI makes the predictions, do that here.
`}      - id: gate
        uses: org/seg-eval-action@v1
${t&&`        with:\n          working-directory: ${JSON.stringify(t)}\n`}      - name: Keep report.html and the candidate baseline
        # This version of upload-artifact does not run on GitHub Enterprise Server.
        if: >-
          !cancelled() && steps.gate.outputs.report-dir &&
          (github.server_url == 'https://github.com' || endsWith(github.server_url, '.ghe.com'))
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: seg-eval
          path: \${{ steps.gate.outputs.report-dir }}
`;function defaultBranchOf(e){let t=e.answer(`symbolic-ref`,`--short`,`refs/remotes/origin/HEAD`)?.replace(/^origin\//,``),n=[`main`,`master`].find(t=>e.commitOf(`refs/heads/${t}`));return t??n??e.answer(`symbolic-ref`,`--short`,`HEAD`)??`main`}function refuseExisting(e,t){let n=t.filter(t=>e.stat(t));if(n.length!==0)throw new a.YS(`Nothing was written, since init overwrites nothing and found ${(0,h._R)(n)}. Edit what is there, or move it away.`)}async function withPlan(e,t,{reading:n,result:r}){let i=Object.entries(pinnedSettings(n));for(let n of[i,i.filter(([e])=>e!==`id-field`)]){let i={...t,...Object.fromEntries(n.filter(([e])=>t[e]===void 0))},o=await(0,l.bu)(e,(await(0,d.nY)(e,i)).suites[0]).catch(a.GW);if(`result`in o&&JSON.stringify(o.result.metrics)===JSON.stringify(r.metrics))return i}return t}async function init({workspace:e,settings:t}){let{root:n}=e,{git:a}=e.checkout(`.`),_=a.directory,v=_===n?``:(0,m.Iw)(_,n),y=(0,m.Iw)(n,(0,r.join)(_,`.github`,`workflows`,`${jobName(v)}.yml`));refuseExisting(e,[...f.We,y]);let portable=t=>(0,m.Iw)(n,e.absolute(t)),b=(0,p._)(t),x=Object.fromEntries([`gold`,`predicted`,`text`,`vocabulary`,`baseline`].map(e=>[e,b[e]?.map(portable).join(`
`)])),S={...t,...x,baseline:x.baseline??f.Mz},C=await(0,d.nY)(e,S),[w]=(0,u.baselinePaths)(e,C);refuseExisting(e,[w]);let T=await(0,l.bu)(e,C.suites[0],(0,g.tT)());(0,l.WR)(T),(0,c.Q)(T);let E=a.ignores(e.absolute(T.files.predicted[0].path));await(0,u.saveBaseline)(e,w,T),await e.write(f.PV,`# yaml-language-server: $schema=https://raw.githubusercontent.com/org/seg-eval-action/v1/dist/config.schema.json\n${(0,i.As)(await withPlan(e,S,T))}`),await e.write(y,workflowText({defaultBranch:defaultBranchOf(a),directory:v,needsPredictionStep:E}));let D=[f.PV,w,y],O=E?`Git ignores the predictions, so fill in the step that makes them in ${y}.`:`Commit gold and the predictions too, or add a step to the workflow that makes them.`;return await(0,g.se)([...(0,o.r)((0,s.Bg)([T.result],{name:C.name}),{scoresOnly:!0}),{kind:`paragraph`,text:`Wrote ${(0,h._R)(D)}. Next:`},{kind:`list`,items:[`Run \`git add ${D.map(d.r7).join(` `)}\`, commit, and open a pull request.`,O,`To block merges, require the status check \`${jobName(v)}\`.`,"After any change to the predictions, `seg-eval check` gives the verdict here."]}]),0}}),2865:((e,t,n)=>{n.r(t),n.d(t,{baselinePaths:()=>baselinePaths,saveBaseline:()=>saveBaseline,updateBaseline:()=>updateBaseline});var r=n(2832),i=n(7026),a=n(1367),o=n(3767),s=n(3165),c=n(4500),l=n(4934),u=n(8356),d=n(8687);function baselinePaths(e,t){let n=new Map;return t.suites.map(t=>{let[r,...i]=(0,d.XM)(t);if(i.length>0||(0,s.VK)(r)||/\.gz$/i.test(r))throw new o.YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${t.defaultBaseline}.`);let a=n.get(e.absolute(r));if(a!==void 0)throw new o.YS({file:r,message:`Is the baseline of both ${(0,c.hD)(a)} and ${(0,c.hD)(t.name)}. Give each suite its own.`});return n.set(e.absolute(r),t.name),r})}async function saveBaseline(e,t,n){let s=e.stat(t);if(s){let[n]=s.isFile()&&s.size<=a.uZ?await e.find(t):[],c=n?new TextDecoder().decode(n.read()):void 0;if(c===void 0||c.trim()!==``&&!(0,i.MP)(c))throw new o.YS({file:t,message:"Is not a baseline file, so it was left as it is. Set `baseline` to a new path."});(0,r._$)(c,t)}await e.write(t,(0,r.B9)(n.reading.gold,n.reading.runs,n.result))}function advancedBaseline(e,t,{result:n,judgement:r}){if(n.status===`no-baseline`||n.status===`accepted`)return t;if(n.status!==`passed`||!r)return;let{baseline:i}=r,{runs:a}=t.reading,o=(0,l.SB)(t);if((0,l.AC)(t,i,o))return t;if(i.added+i.removed+i.edited===0)return;let s=(0,l.ph)(i,o).runs.map((e,t)=>{let{name:n,predictions:r}=a[t%a.length];return{name:n,hasTypes:e.some(e=>e?.types),predictions:r.map(({file:t,line:n},r)=>({...e[r],file:t,line:n}))}});return(0,u.n)({...t.reading,runs:s},e)}async function updateBaseline(e,t,n,r,i){let{result:a}=i,noting=e=>({...a,notices:[...a.notices,`The baseline ${(0,c.hD)(t)} ${e}.`]}),o=a.status===`passed`&&(await e.find(t)).length===0,s=advancedBaseline(n,r,i)??(o?r:void 0);return s?(await saveBaseline(e,t,s),{...noting(`now ${s===r?`holds these predictions`:`covers today's gold`}, in the workspace`),advice:[]}):noting(`was not updated, since ${a.status===`passed`?`there is no real gain and gold is the same`:`the gate failed`}`)}})};